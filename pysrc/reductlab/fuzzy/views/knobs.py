"""The controls with which a reader changes the model itself in a lesson's figure."""

from collections.abc import Sequence

from reductlab.fuzzy.model.settings import IMPLICATION, IMPLICATIONS, RADIUS
from reductlab.fuzzy.model.table import FuzzyTable
from reductlab.tables import Table
from reductlab.teaching.controls import Slider, one_of
from reductlab.teaching.pieces import Piece, View
from reductlab.wording import formula, say
from reductlab.wording.rich import Rich


def steps_of(first: int, last: int, step: int) -> list[str]:
    """Decimals, from hundredths."""
    return [f"{hundredths / 100:g}" for hundredths in range(first, last + 1, step)]


def slider(label: Rich, key: str, values: Sequence[str], default: str, view: View) -> Slider:
    return Slider(label, key, values, str(view[key]) if str(view.get(key)) in values else default)


def tuned(table: Table, view: View, *knobs: str) -> tuple[FuzzyTable, list[Piece]]:
    """The model that the view describes, and the controls for the `knobs`."""
    radius = slider(say("fuzzy_figures.radius"), "radius", steps_of(5, 100, 5), str(RADIUS), view)
    beta = slider(formula("β"), "beta", steps_of(50, 100, 5), "0.75", view)
    implication = view["implication"] if view.get("implication") in IMPLICATIONS else IMPLICATION
    implications = {each: say(f"fuzzy.option.implication.{each}") for each in IMPLICATIONS}
    given = view.get("threshold") == "given"
    sources = {each: say(f"fuzzy_figures.threshold.{each}") for each in ("prior", "given")}
    source = one_of(
        say("fuzzy_figures.threshold.label"), "threshold", sources, "given" if given else "prior"
    )
    controls: dict[str, list[Piece]] = {
        "radius": [radius],
        "implication": [
            one_of(say("fuzzy.option.implication.label"), "implication", implications, implication)
        ],
        "threshold": [source, beta] if given else [source],
    }
    fuzzy = FuzzyTable(
        table,
        beta=float(beta.value) if given else None,
        radius=float(radius.value),
        implication=implication,
    )
    return fuzzy, [control for knob in knobs for control in controls[knob]]
