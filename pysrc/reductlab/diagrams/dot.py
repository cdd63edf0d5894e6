"""Graphviz DOT. `dot` lays it out afresh, and `neato -n` keeps our positions."""

from collections.abc import Iterator

from reductlab.diagrams.picture import Picture, Sample

_SAMPLES: dict[Sample, str] = {"marked": "◎ ", "faded": "◌ "}


def dot(picture: Picture) -> Iterator[str]:
    yield f"digraph {_quoted([picture.title])} {{"
    yield "  rankdir=BT; edge [dir=none];"
    yield '  node [shape=circle, width=0.17, fixedsize=true, label=""];'
    if picture.notes:
        notes = [_SAMPLES.get(note.sample, "") + note.text for note in picture.notes]
        yield f"  label={_quoted(notes)};"
    lines: list[list[str]] = [[] for _ in picture.points]
    for label in picture.labels:
        lines[label.node] += map("".join, label.lines)
    for node, (x, y) in enumerate(picture.points):
        looks = [f'pos="{x},{picture.frame[3] - y}"']
        looks += [f"xlabel={_quoted(lines[node])}"] * bool(lines[node])
        looks += ["peripheries=2"] * (node in picture.marked)
        looks += ["color=grey, fontcolor=grey"] * picture.is_faded(node)
        yield f"  c{node} [{', '.join(looks)}];"
    for lower, upper in picture.covers:
        look = " [color=grey, style=dashed]" * picture.is_faded(lower, upper)
        yield f"  c{lower} -> c{upper}{look};"
    yield "}"


def _quoted(lines: list[str]) -> str:
    """Graphviz reads both backslash escapes and HTML entities in a label."""
    escaped = (s.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") for s in lines)
    return '"' + "\\n".join(escaped) + '"'
