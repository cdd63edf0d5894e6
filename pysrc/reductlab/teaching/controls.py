"""Pieces that the reader operates. Each use merges a few settings into the view."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import field
from typing import Any, Literal, TypedDict

from reductlab.teaching.notation import focus, symbol
from reductlab.teaching.pieces import Paragraph, Piece, View
from reductlab.teaching.shortening import shortened
from reductlab.wording import say
from reductlab.wording.rich import Focus, Rich

_SWITCHES = 100


class Choice(TypedDict):
    text: Rich
    selected: bool
    view: View
    focus: Focus | None


class Choices(Piece):
    label: Rich
    options: Sequence[Choice]
    multiple: bool
    more: Rich = field(default_factory=list)
    """The link to the options that are not shown."""


class Slider(Piece):
    """Sets the view's `setting` to one of `values`, which are text so that decimals stay exact."""

    label: Rich
    setting: str
    values: Sequence[str]
    value: str


class Pager(Piece):
    """Sets the view's `setting` to a page, counted from 0."""

    setting: str
    page: int
    pages: int


class Downloads(Piece):
    """A button for each of the outcome's exports: its name and its label."""

    exports: Sequence[tuple[str, Rich]]


class ReductButton(TypedDict):
    attributes: Sequence[str]
    text: Rich
    selected: bool
    view: View


class ReductButtons(Piece):
    items: Sequence[ReductButton]
    pager: Sequence[Piece]


def one_of(label: Rich, key: str, options: Mapping[Any, Rich], chosen: Any) -> Choices:
    choices = [
        Choice(text=text, selected=value == chosen, view={key: value}, focus=None)
        for value, text in options.items()
    ]
    return Choices(label, choices, multiple=False)


def switches(
    label: Rich,
    key: str,
    names: Sequence[str],
    on: Collection[str],
    side: Literal["objects", "attributes"] = "attributes",
) -> Choices:
    """A switch for each name. `key` holds the list of those that are on, in table order."""
    # Each switch carries a whole list, so thousands of them would be millions of names.
    lit, (shown, more) = set(on), shortened(names, _SWITCHES)
    choices = [
        Choice(
            text=symbol(name),
            selected=name in lit,
            view={key: [other for other in names if (other in lit) != (other == name)]},
            focus=focus(**{side: [name]}),
        )
        for name in shown
    ]
    return Choices(label, choices, multiple=True, more=more)


def choosing_reduct(index: int, names: Sequence[str]) -> View:
    """What pressing a reduct merges. The workbench takes its names along to other tasks.

    `using` is the set that the switches beside it show, which a new choice resets.
    """
    return {"reduct": index, "chosen_reduct": list(names), "using": None}


def switched_on(view: View, key: str, names: Sequence[str], default: Collection[str]) -> list[str]:
    """Read `switches` back. Names that an edit has removed from the table are dropped."""
    chosen = view.get(key)
    lit = set(chosen if isinstance(chosen, list) else default)
    return [name for name in names if name in lit]


def position(view: View, key: str, count: int) -> int:
    """An index below `count` from the view, which may be older than the table."""
    value = view.get(key)
    return value if isinstance(value, int) and 0 <= value < count else 0


def paginate(view: View, key: str, count: int, size: int) -> tuple[range, list[Pager]]:
    """The positions on the current page, and a pager if there is more than one page."""
    pages = -(-count // size)
    page = position(view, key, pages)
    return range(count)[page * size : (page + 1) * size], (
        [Pager(key, page, pages)] if pages > 1 else []
    )


def page_note(wording: str, shown: range, count: int) -> Paragraph:
    """Says which of `count` items a page shows. The wording has {first}, {last} and {count}."""
    return Paragraph(say(wording, first=shown.start + 1, last=shown.stop, count=count), "quiet")
