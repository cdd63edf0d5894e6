"""A stand-alone SVG file. It has no style sheet, which slide and drawing programs may ignore."""

from collections.abc import Iterator
from html import escape

from reductlab.diagrams.layout import Point
from reductlab.diagrams.layout.geometry import RADIUS
from reductlab.diagrams.picture import RING, Note, Picture
from reductlab.diagrams.text import FONT_SIZE

_INK, _EDGE, _ACCENT, _FADED = "#1f2430", "#5a6070", "#27509b", "#b4b7bf"
_FONTS = "'Latin Modern Roman', 'Times New Roman', Times, 'Liberation Serif', serif"
_ANCHORS = {-1: "end", 0: "middle", 1: "start"}


def svg(picture: Picture) -> Iterator[str]:
    left, top, right, bottom = picture.frame
    size = f'width="{right - left}" height="{bottom - top}"'
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" {size} role="img"'
        f' viewBox="{left} {top} {right - left} {bottom - top}"'
        f' font-family="{_FONTS}" font-size="{FONT_SIZE}" fill="{_INK}">'
    )
    yield f"<title>{escape(picture.title)}</title>"
    yield f'<rect x="{left}" y="{top}" {size} fill="#fff"/>'
    yield f'<g stroke="{_EDGE}" stroke-width="1.25">'
    for lower, upper in picture.covers:
        look = f' stroke="{_FADED}" stroke-dasharray="4 3"' * picture.is_faded(lower, upper)
        ends = _ends(picture.points[lower], picture.points[upper])
        yield f'<line data-cover="{lower} {upper}" {ends}{look}/>'
    for start, end in picture.leaders():
        yield f'<line {_ends(start, end)} stroke-width="1" stroke-dasharray="1 2"/>'
    yield '</g>\n<g fill="#fff" stroke="#fff" stroke-width="4" stroke-linejoin="round"'
    yield ' aria-hidden="true">'
    yield from _labels(picture, halo=True)
    yield '</g>\n<g fill="#fff" stroke-width="1.5">'
    yield from _nodes(picture)
    yield "</g>"
    yield from _labels(picture, halo=False)
    yield from map(_note, picture.notes)
    yield "</svg>"


def _ends(start: Point, end: Point) -> str:
    return f'x1="{start[0]}" y1="{start[1]}" x2="{end[0]}" y2="{end[1]}"'


def _nodes(picture: Picture) -> Iterator[str]:
    for node, point in enumerate(picture.points):
        yield from _node(point, node in picture.marked, picture.is_faded(node), f'concept="{node}"')
    for note in picture.notes:
        if kind := note.sample:
            yield from _node(note.sample_at, kind == "marked", kind == "faded", f'legend="{kind}"')


def _node(point: Point, marked: bool, faded: bool, data: str) -> Iterator[str]:
    colour = _FADED if faded else _ACCENT if marked else _INK
    circle = f'<circle cx="{point[0]}" cy="{point[1]}" stroke="{colour}"'
    if marked:
        yield f'{circle} r="{RING}"/>'
    fill = f' fill="{colour}"' * marked
    yield f'{circle} r="{RADIUS}" data-{data}{fill}/>'


def _note(note: Note) -> str:
    first, *rest = map(escape, note.runs)
    lowered = (
        f'<tspan dy="3" font-size="75%">{below}</tspan><tspan dy="-3">{after}</tspan>'
        for below, after in zip(rest[::2], rest[1::2], strict=True)
    )
    x, y = note.start
    return f'<text x="{x}" y="{y}" fill="{_EDGE}">{first}{"".join(lowered)}</text>'


def _labels(picture: Picture, halo: bool) -> Iterator[str]:
    for label in picture.labels:
        look = f' fill="{_FADED}"' * (picture.is_faded(label.node) and not halo)
        for index, line in enumerate(label.lines):
            x, y = picture.baseline(label, index)
            runs = "".join(
                f'<tspan font-style="italic">{escape(run)}</tspan>' if turn % 2 else escape(run)
                for turn, run in enumerate(line)
            )
            yield f'<text x="{x}" y="{y}" text-anchor="{_ANCHORS[label.align]}"{look}>{runs}</text>'
