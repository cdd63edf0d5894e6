"""Sets, families of sets and Boolean formulas as rich text that lights up the other views."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from reductlab.core.search import Progress, SoFar
from reductlab.teaching.shortening import shortened
from reductlab.wording import comma, plain, say
from reductlab.wording.rich import Focus, Node, Rich, joined, math, name, span

T = TypeVar("T")

SHOWN = 24
_LIT = 1_000


def focus(objects: Sequence[str] = (), attributes: Sequence[str] = ()) -> Focus:
    return Focus(objects=list(objects[:_LIT]), attributes=list(attributes[:_LIT]))


def symbol(text: str) -> Rich:
    """A name inside mathematics, where a single Latin letter is set in italics."""
    if len(text) == 1 and text.isascii() and text.isalpha():
        return [Node(tag="var", parts=[text])]
    return name(text)


def some(items: Sequence[T], show: Callable[[T], Rich], most: int = SHOWN) -> list[Rich]:
    """The first items, and a link to the rest. In an export, all of them."""
    shown, more = shortened(items, most)
    return [*map(show, shown), *([more] if more else [])]


def braces(pieces: Sequence[Rich]) -> Rich:
    return math("{", joined(", ", pieces), "}") if pieces else math("∅")


def attribute(text: str) -> Rich:
    return span(math(symbol(text)), focus=focus(attributes=[text]))


def one_object(text: str) -> Rich:
    return span(math(symbol(text)), focus=focus(objects=[text]))


def attribute_set(names: Sequence[str]) -> Rich:
    """Never shortened: sets of attributes are the answers."""
    return span(braces([symbol(text) for text in names]), focus=focus(attributes=names))


def object_set(names: Sequence[str], universe: int | None = None) -> Rich:
    """Written U when it has `universe` members."""
    text = math(symbol("U")) if len(names) == universe else braces(some(names, symbol))
    return span(text, focus=focus(objects=names))


def family(sets: Sequence[T], show: Callable[[T], Rich], most: int = SHOWN) -> Rich:
    return braces(some(sets, show, most))


def name_list(names: Sequence[str], most: int = SHOWN) -> Rich:
    """Names in running text."""
    return joined(comma(), some(names, name, most)) if names else say("common.none")


def bracketed(inner: Rich, needed: bool = True) -> Rich:
    return math("(", inner, ")") if needed else inner


def term(names: Sequence[str], alone: bool = False) -> Rich:
    """A conjunction of attributes. The empty one is the constant 1."""
    inner = joined(" ∧ ", map(symbol, names)) or ["1"]
    return span(math(bracketed(inner, len(names) > 1 and not alone)), focus=focus((), names))


def disjunction(terms: Sequence[T], decode: Callable[[T], Sequence[str]]) -> Rich:
    """Terms joined by ∨. Only those that are shown are decoded into names."""
    shown = some(terms, lambda item: term(decode(item), alone=len(terms) == 1))
    return math(joined(" ∨ ", shown) or "0")


def factor(terms: Sequence[T], decode: Callable[[T], Sequence[str]]) -> Rich:
    """A disjunction that is ready to stand beside ∧."""
    return bracketed(disjunction(terms, decode), len(terms) > 1)


def plain_set(names: Sequence[str]) -> str:
    """For long lists on paper, where a tree of nodes for each set would cost seconds."""
    return f"{{{', '.join(names)}}}" if names else "∅"


def progress_texts(progress: Progress | None) -> list[str]:
    """The stage, and then each part inside it that has got anywhere."""
    texts: list[str] = []
    while progress:
        if progress.done or not texts:
            texts.append(plain(progress.stage, done=progress.done, total=progress.total or 0))
        progress = progress.part
    return texts


def so_far_text(so_far: SoFar) -> str:
    first = attribute_set(so_far.reducts[0])
    if len(so_far.reducts) == 1:
        return plain("common.progress.one_so_far", first=first)
    return plain("common.progress.so_far", count=len(so_far.reducts), first=first)
