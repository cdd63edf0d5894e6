"""Any number opens into its calculation: pressing it puts an address into the view's `open`."""

from dataclasses import fields

from reductlab.fuzzy.model.calculations import SIDES, Calculation
from reductlab.fuzzy.model.space import ApproximationSpace
from reductlab.wording.rich import Focus, Rich, span

_KINDS = {kind.__name__: kind for kind in Calculation.__subclasses__()}


def address(calculation: Calculation) -> str:
    """The kind, then each field after the table, in hexadecimal."""
    values = [getattr(calculation, field.name) for field in fields(calculation)[1:]]
    return " ".join([type(calculation).__name__, *(f"{value:x}" for value in values)])


def link(text: Rich, calculation: Calculation, focus: Focus | None = None) -> Rich:
    return span(text, focus=focus, view={"open": address(calculation), "open_page": None})


def calculation_at(table: ApproximationSpace, text: object) -> Calculation | None:
    """None unless the address makes sense here: a view may be older than the table."""
    name, *words = str(text).split(" ")
    counts = {
        **dict.fromkeys(("subset", "second"), table.universe.all + 1),
        **dict.fromkeys(("row", "other"), len(table.objects)),
        "attribute": len(table.conditions),
        "target": len(table.targets),
        "side": len(SIDES),
    }
    try:
        kind, values = _KINDS[name], [int(word, 16) for word in words]
        pairs = list(zip(fields(kind)[1:], values, strict=True))
    except (KeyError, ValueError):
        return None
    return kind(table, *values) if all(0 <= v < counts[f.name] for f, v in pairs) else None
