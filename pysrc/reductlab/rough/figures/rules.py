"""The rules on the attributes that are switched on."""

from collections.abc import Iterator

from reductlab.core.bits import members
from reductlab.core.search import finish
from reductlab.rough.model.block_rules import block_rules
from reductlab.rough.model.coded import CodedTable
from reductlab.rough.views.picture import attribute_switches
from reductlab.rough.views.rules import RuleTable, rule_count
from reductlab.tables import Table
from reductlab.tables.cuts import is_measurement
from reductlab.teaching.figure import InWorkbench
from reductlab.teaching.pieces import Piece, View


def figure(table: Table, view: View) -> Iterator[Piece]:
    data = CodedTable(table)
    control, using = attribute_switches(data, view)
    rules = finish(block_rules(data, members(using), {}))
    yield control
    yield rule_count(rules)
    yield RuleTable(table, rules, view)
    options: dict[str, object] = {"using": data.attributes.decode(using)}
    if data.missing or any(map(is_measurement, data.columns)):  # The task would take LEM2.
        options |= {"method": "blocks", "cut": "none"}
    yield InWorkbench("rough-rules", options)
