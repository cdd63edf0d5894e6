"""The frames of distribution and absorption."""

from collections.abc import Collection, Iterator

from reductlab.core import limits
from reductlab.core.boolean import Absorb, Distribute, Multiply, NormalForm, TooManyProducts
from reductlab.teaching.notation import SHOWN, disjunction, factor, focus, term
from reductlab.teaching.pieces import Formula, Group, Paragraph, Piece, Title
from reductlab.teaching.shortening import shortened
from reductlab.wording import formula, say
from reductlab.wording.rich import Rich, Tone, joined, math, span


def show_normal_form(step: NormalForm) -> Iterator[Piece]:
    yield Title(say("boolean.normal_form.title"))
    if step.expansion.count > 1:
        yield Paragraph(say("boolean.normal_form.text"))
    else:
        yield Paragraph(say("boolean.normal_form.nothing_to_do"))
    terms = disjunction(step.terms, tuple)
    yield Formula([formula("f = {terms}" if step.complete else "f = {terms} ∨ …", terms=terms)])


def show_multiply(step: Multiply) -> Iterator[Piece]:
    decode = step.attributes.decode
    yield Title(say("boolean.multiply.title", number=step.number))
    counts = {"products": len(step.products), "kept": len(step.result)}
    yield Paragraph(say("boolean.multiply.text", **counts))
    lines = [_operands(step)]
    if step.in_detail and len(step.result) < len(step.products):
        lines.append(math("= ", _products(step, len(step.products), struck=step.absorbed)))
    yield Formula([*lines, math("= ", disjunction(step.result, decode))])
    if not step.in_detail:
        yield Paragraph(say("boolean.multiply.whole", limit=limits.PRODUCTS_ONE_BY_ONE), "quiet")


def show_distribute(step: Distribute) -> Iterator[Piece]:
    within, decode = step.within, step.within.attributes.decode
    left, right = step.operands
    product = decode(left | right)
    yield Title(say("boolean.distribute.title"), focus(attributes=product))
    yield Paragraph(
        say(
            "boolean.distribute.repeated" if left & right else "boolean.distribute.text",
            left=term(decode(left)),
            right=term(decode(right)),
            product=term(product, alone=True),
        )
    )
    so_far = _products(within, step.position + 1, current=step.position)
    yield Group([Formula([_operands(within), math("= ", so_far)])], "screen-only")


def show_absorb(step: Absorb) -> Iterator[Piece]:
    within, decode = step.within, step.within.attributes.decode
    long, short = decode(within.products[step.position]), decode(step.absorber)
    yield Title(say("boolean.absorb.title"), focus(attributes=long))
    key = "boolean.absorb.twice" if long == short else "boolean.absorb.text"
    yield Paragraph(say(key, long=term(long, alone=True), short=term(short, alone=True)))
    struck = within.absorbed[: step.earlier + 1]
    products = _products(within, len(within.products), step.position, struck)
    yield Group([Formula([products])], "screen-only")


def show_too_many(step: TooManyProducts) -> Iterator[Piece]:
    yield Title(say("boolean.too_many.title"))
    yield Paragraph(say("boolean.too_many.text", number=step.number, limit=limits.PRODUCTS))


def _operands(step: Multiply) -> Rich:
    decode = step.attributes.decode
    return math(factor(step.left, decode), " ∧ ", factor(step.right, decode))


def _products(step: Multiply, made: int, current: int = -1, struck: Collection[int] = ()) -> Rich:
    """The first `made` products, or a window of them around the current one."""
    window = range(made)
    if current >= 0:  # only the screen follows the current product
        window = window[max(0, current + 1 - SHOWN) :][:SHOWN]
    positions, more = shortened(window, SHOWN)
    pieces: list[Rich] = [["…"]] if window.start else []
    for position in positions:
        shown = term(step.attributes.decode(step.products[position]))
        tones: list[Tone] = ["struck"] if position in struck else []
        if position == current:
            tones.append("current")
        for tone in tones:
            shown = span(shown, tone=tone)
        pieces.append(shown)
    if more or window.stop < len(step.products):
        pieces.append(more or ["…"])
    return math(joined(" ∨ ", pieces))
