"""The rules on the attributes that are switched on."""

from collections.abc import Iterator

from reductlab.figures import InWorkbench
from reductlab.present.blocks import Block, View
from reductlab.present.rough.picture import attribute_switches
from reductlab.present.rough.rules import RuleTable, rule_count
from reductlab.rough.coded import Coded
from reductlab.rough.rules import decision_rules
from reductlab.search import finish
from reductlab.tables import Table


def figure(table: Table, view: View) -> Iterator[Block]:
    data = Coded(table)
    control, using = attribute_switches(data, view)
    rules = finish(decision_rules(data, using))
    yield control
    yield rule_count(rules)
    yield RuleTable(data, rules, view)
    yield InWorkbench("rough-rules", {"using": data.attributes.decode(using)})
