"""An outcome's derivation, ready to print or as a file."""

from reductlab.core.errors import InputError
from reductlab.core.search import Search
from reductlab.tables import Table
from reductlab.teaching.handout import Section, handout
from reductlab.teaching.latex import to_latex
from reductlab.teaching.markdown import to_markdown
from reductlab.teaching.provenance import Provenance
from reductlab.teaching.task import Outcome


def handout_of(
    table: Table, outcome: Outcome, provenance: Provenance, depth: int | None
) -> Search[list[Section]]:
    if (root := outcome.derivation()) is None:
        raise InputError("common.no_steps")
    return handout(table, root, depth, provenance.facts)


def handout_file(
    table: Table, outcome: Outcome, provenance: Provenance, format: str, depth: int | None
) -> Search[bytes]:
    """`format` is tex or md."""
    sections = yield from handout_of(table, outcome, provenance, depth)
    return ((yield from to_latex(sections)) if format == "tex" else to_markdown(sections)).encode()
