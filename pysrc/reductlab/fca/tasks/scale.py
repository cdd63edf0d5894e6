"""Scaling a many-valued table column by column, with the lattice that comes of it.

The options say where each column starts. The view's `scale.<column>` and `cut.<column>` are what
the reader has pressed since.
"""

from collections.abc import Iterator, Mapping
from typing import Any

from reductlab.core.search import Search, finish
from reductlab.fca import Context
from reductlab.fca.views.files import OPEN, table_export
from reductlab.fca.views.split import read_marks
from reductlab.tables import Table
from reductlab.tables.cuts import many_valued, value_count
from reductlab.tables.scaling import SCALES, ColumnScale, find_scales, known_decision, with_scales
from reductlab.teaching.controls import one_of, paginate
from reductlab.teaching.meanwhile import meanwhile
from reductlab.teaching.notation import attribute, name_list
from reductlab.teaching.pieces import Group, Paragraph, Piece, Title, View
from reductlab.teaching.results import ResultTable
from reductlab.teaching.task import File, Option, Options, Outcome, Task
from reductlab.teaching.use_table import UseTable
from reductlab.wording import plain, say
from reductlab.wording.rich import Rich

_COLUMNS_PER_PAGE = 6
_INTERVALS = (2, 3, 4)
_NAMES_SHOWN = 8


class ScalingOutcome(Outcome):
    table: Table
    options: Options
    scales: Mapping[str, ColumnScale]
    """As the options have them."""

    def to_json(self) -> dict[str, Any]:
        columns = {
            name: {"scale": each.kind, "cuts": each.points, "attributes": _names(each)}
            for name, each in self.scales.items()
        }
        return {"columns": columns, "attributes": self._scaled({}).column_names}

    def report(self, view: View) -> Iterator[Piece]:
        if not (scales := self._scales(view)):
            yield Paragraph(say("scales.already"))
            return
        yield Paragraph(say("scales.made", attributes=len(self._scaled(view).columns)), "good")
        yield _Columns([self._column(name, scale, view) for name, scale in scales.items()], view)

    def panels(self, view: View) -> Iterator[Piece]:
        from reductlab.fca.views.hasse import search_hasse
        from reductlab.fca.views.parts import at_waterline, readable_waterline

        yield from meanwhile(read_marks(scaled := self._scaled(view)))
        context, title = Context(scaled), say("lattices.title.formal")
        # A scaled table soon has too many concepts to read, so its picture starts as an iceberg.
        start = at_waterline((yield from meanwhile(readable_waterline(context))), "lattice")
        drawing = start | {key: view[key] for key in view if key.startswith("lattice.")}
        if self.scales:
            yield UseTable(say("scales.open"), OPEN + "scaled", "fca-lattice", drawing)
        diagram = search_hasse(
            context, {**view, **drawing}, key="lattice", title=title, sliders=True
        )
        yield (yield from meanwhile(diagram))

    def results(self, view: View) -> Iterator[ResultTable]:
        head = [say(f"scales.{key}") for key in ("column", "scale_of", "attributes")]
        rows = (
            (column, say(f"scales.{scale.kind}"), name)
            for column, scale in self._scales(view).items()
            for name in _names(scale)
        )
        yield ResultTable("attributes", say("scales.attributes"), head, rows)

    def export(self, name: str, view: View) -> File:
        if name.removeprefix(OPEN) != "scaled":
            return super().export(name, view)
        return table_export(
            name, plain("scales.title"), self._scaled(view), view.get("format", "csv")
        )

    def _scaled(self, view: View) -> Table:
        return with_scales(self.table, self._scales(view))

    def _scales(self, view: View) -> Mapping[str, ColumnScale]:
        kinds = {name: each.kind for name, each in self.scales.items()}
        cuts: dict[str, Any] = {n: s.points for n, s in self.scales.items() if s.points is not None}
        for name, scale in self.scales.items():
            if scale.is_ordered and (kind := view.get(f"scale.{name}")) in SCALES:
                kinds[name] = kind
            if (cut := view.get(f"cut.{name}")) in list(self._cuts(name)):
                cuts[name] = cut
        return finish(find_scales(self.table, kinds, None, cuts, self.options["order"]))

    def _cuts(self, name: str) -> dict[str, Rich]:
        """The ways to cut a column that are offered as buttons."""
        column, decision = self.table.column(name), known_decision(self.table)
        if not column.is_numeric or value_count(column) <= _INTERVALS[0]:
            return {}
        cuts = {"mdl": say("scales.mdl")} if decision and name not in decision else {}
        counts = (count for count in _INTERVALS if count < value_count(column))
        cuts |= {f"frequency:{count}": say("scales.equal", count=count) for count in counts}
        return cuts | {"none": say("scales.no_cut")}

    def _column(self, name: str, scale: ColumnScale, view: View) -> Piece:
        pieces: list[Piece] = [Title(attribute(name))]
        if scale.is_ordered:
            kinds = {kind: say(f"scales.{kind}") for kind in SCALES}
            pieces.append(one_of(say("scales.scale_of"), f"scale.{name}", kinds, scale.kind))
        if cuts := self._cuts(name):
            start = "none" if scale.points is None else None
            suggested = {} if self.options["cut"] else _suggested_cuts(self.table)
            chosen = view.get(f"cut.{name}", suggested.get(name, start))
            pieces.append(one_of(say("scales.cut_of"), f"cut.{name}", cuts, chosen))
        return Group([*pieces, Paragraph(name_list(_names(scale), _NAMES_SHOWN))])


class _Columns(Piece):
    """A page of them on the screen, all of them on paper."""

    columns: list[Piece]
    view: View

    def on_screen(self) -> Piece:
        shown, pager = paginate(self.view, "column_page", len(self.columns), _COLUMNS_PER_PAGE)
        return Group([*self.columns[shown.start : shown.stop], *pager])

    def printable(self) -> list[Piece]:
        return self.columns


def _names(scale: ColumnScale) -> list[str]:
    return [name for name, _ in scale.attributes]


def _suggested_cuts(table: Table) -> dict[str, str]:
    decision = known_decision(table)
    return {
        column.name: "mdl" if decision and column.name not in decision else "frequency:3"
        for column in many_valued(table.columns)
    }


def _run(table: Table, options: Options) -> Search[Outcome]:
    cut = options["cut"] or _suggested_cuts(table)
    scales = yield from find_scales(table, options["scale"], None, cut, options["order"])
    return ScalingOutcome(table, options, scales)


_OPTIONS = [
    Option("order", "scales.order", "text", repeats=True),
    Option("cut", "scales.cut", "text", repeats=True),
    Option("scale", "scales.scale", "text", repeats=True),
]

TASK = Task(_run, _OPTIONS, exports=["scaled"], results=["attributes"])
