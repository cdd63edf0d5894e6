"""Which column names the objects. As a condition, it would be a reduct by itself."""

import re
from collections.abc import Sequence

from reductlab.core.errors import Ambiguity, Remedy
from reductlab.tables.cells import brief
from reductlab.tables.column import Column
from reductlab.tables.guesses.numerals import is_numeral, without_unit
from reductlab.tables.marks import mark_of
from reductlab.tables.naming import DECISION_HEADINGS, is_names_heading
from reductlab.tables.raw import RawTable
from reductlab.tables.roles import ColumnRoles

_KEY_HEADING = (
    r"u|.*[a-z]I[dD]|(?i:index|idx|rows?|rownames?|no|code|key|serial|patient|person|student"
    r"|sample|.*[ _.-](id|n[or]\.?|code|key|name))"
    r"|.*(号|號|编码|編碼|代码|代碼|索引)|病人|患者|[学學]生"
)
_QUANTITY_HEADING = (
    r"(?i)(?<![a-z])(age|alter|amount|area|balance|cost|count|depth|distance|dos(e|age)|duration"
    r"|height|income|length|level|mass|mileage|population|pressure|price|rate|salary|sales|score"
    r"|size|speed|temp(erature)?|volume|weight|width|hour|days|years)s?(?![a-z])"
    r"|年龄|年齡|[价價]|[金数數剂劑重产產][额額量]|收入|工[资資]|身高|[体體]重|面[积積]|人口|成[绩績]|度"
)
_REMARKS_HEADING = r"(?i)remarks?|notes|comments?|(be|an)merkung(en)?|kommentar|[备備][注註]"
_NUMBERS_AS_OBJECTS = ("n", "number", "numbers", "digit", "zahl", "数", "數", "数字", "數字")
_ROWS_TO_DOUBT, _ROWS_TO_JUDGE = 3, 5
_ROWS_BEYOND_CHANCE = 8
_MANY_ROWS = 30


def first_holds_names(
    columns: Sequence[Column], raw: RawTable, context: bool, roles: ColumnRoles
) -> bool:
    """Where neither the user nor the format says which column holds the names."""
    first, *later = columns
    if not later:
        return False
    ignored = first.name in roles.ignored
    if not roles.is_attribute(first.name) and _holds_names(columns, context, raw, ignored):
        return True
    if not (raw.exact or raw.bare):
        for column in later:
            if roles.is_open(column.name) and _is_like_names(column):
                raise _question(column)
    return False


def _holds_names(columns: Sequence[Column], context: bool, raw: RawTable, ignored: bool) -> bool:
    """`context`: the other columns are a context.

    A column that is `ignored` changes no answer either way, and so raises no question.
    """
    first, *later = columns
    if surely_names(first, raw.bare):
        return True
    if first.marks is not None or first.name.lower() in DECISION_HEADINGS:
        return False
    distinct = len(first.distinct) == len(first.values)
    if context and distinct and first.name.lower() in _NUMBERS_AS_OBJECTS:
        return True
    if _is_mostly_numbers(first):
        doubtful = not raw.bare and _could_be_codes(first, context)
    elif is_mostly_marks(first):
        return False
    elif not context:
        # Three words are as likely an attribute's, except in front of marks.
        telling = len(first.values) > _ROWS_TO_DOUBT or all(column.marks for column in later)
        doubtful = telling and _is_unique(first) and not (raw.bare or raw.exact)
    elif distinct:
        return True
    else:
        doubtful = 2 * len(first.present) > len(first.values)
    if doubtful and not ignored:
        raise _question(first)
    return False


def _is_like_names(column: Column) -> bool:
    if not _is_unique(column) or column.name.lower() in DECISION_HEADINGS:
        return False
    keyed = _is_distinct(column) and column.name[1:] and re.fullmatch(_KEY_HEADING, column.name)
    if keyed or is_names_heading(column.name):
        return not column.is_graded
    return tells_objects_apart(column) and not re.search(_QUANTITY_HEADING, column.name)


def check_descriptions(columns: Sequence[Column], named: bool, roles: ColumnRoles) -> None:
    """Ask about remarks, which would become the decision, and about a second set of names."""
    for column in (column for column in columns if roles.is_open(column.name)):
        is_last = column is columns[-1]
        if is_last and re.fullmatch(_REMARKS_HEADING, column.name) and not column.is_numeric:
            raise _ignore_or_keep("guesses.which_remarks", column)
        if named and _is_like_names(column) and (is_names_heading(column.name) or not is_last):
            raise _ignore_or_keep("guesses.which_names", column)


def _ignore_or_keep(key: str, column: Column) -> Ambiguity:
    kind = "numeric" if column.is_numeric else "nominal"
    answers = Remedy("ignore", ignore=[column.name]), Remedy("attribute", **{kind: [column.name]})
    return Ambiguity(key, *answers, column=column.name, value=brief(column.distinct[0]))


def _question(column: Column) -> Ambiguity:
    answers = Remedy("names", names=column.name), Remedy("attribute", names="none")
    value = brief(column.present[0])
    return Ambiguity("guesses.which_names", *answers, column=column.name, value=value)


def surely_names(first: Column, bare: bool = False) -> bool:
    """By its heading, or by counting the rows, or as text that tells the objects apart."""
    if is_names_heading(first.name):
        return True
    if first.marks is not None or first.name.lower() in DECISION_HEADINGS:
        return False
    if _is_unique(first) and re.fullmatch(_KEY_HEADING, first.name):
        return not first.is_graded
    telling = (not bare and _counts_rows(first)) or tells_objects_apart(first)
    return telling and not re.search(_QUANTITY_HEADING, first.name)


def tells_objects_apart(column: Column) -> bool:
    """Whether, in enough rows to judge, it is text that is 90% distinct."""
    return _is_distinct(column) and column.marks is None and not _is_mostly_numbers(column)


def is_mostly_marks(column: Column) -> bool:
    """As an attribute of a context is, even with a gap or a slip that must be reported."""
    if column.marks is not None:
        return True
    sample = column.values[:_MANY_ROWS]
    return 2 * sum(text in column.missing or bool(mark_of(text)) for text in sample) >= len(sample)


def _is_unique(column: Column) -> bool:
    return len(column.present) == len(column.values) >= _ROWS_TO_DOUBT


def _is_distinct(column: Column) -> bool:
    return _ROWS_TO_JUDGE <= len(column.values) <= 10 * len(column.present) / 9


def _is_mostly_numbers(column: Column) -> bool:
    if column.all_numbers:
        return True
    sample = without_unit(Column("", column.present[:_MANY_ROWS])).values
    return 2 * sum(map(is_numeral, sample)) > len(sample)


def _counts_rows(column: Column) -> bool:
    if not len(column.present) == len(column.values) >= _ROWS_TO_JUDGE or not column.all_numbers:
        return False
    start = float(column.values[0])
    counted = enumerate(map(float, column.values), start == 1)
    return start in (0, 1) and all(position == number for position, number in counted)


def _could_be_codes(column: Column, context: bool) -> bool:
    """Measurements can be distinct too, but are seldom in order or all of one long width."""
    if re.search(_QUANTITY_HEADING, column.name):
        return _counts_rows(column)
    if context and len(column.present) == len(column.values):
        return not column.is_graded
    if not (_is_unique(column) or _is_distinct(column)):
        return False
    digits = [text.removesuffix(".0") for text in column.present]
    return all(text.isascii() and text.isdigit() for text in digits) and _are_like_codes(digits)


def _are_like_codes(digits: Sequence[str]) -> bool:
    if any(len(text) > 6 or (text != "0" and text[0] == "0") for text in digits):
        return True
    numbers = list(map(int, digits))
    # A numbering, with gaps if rows were taken out. Three values are as likely an attribute's.
    gapless = numbers[-1] - numbers[0] == len(numbers) - 1 >= _ROWS_TO_DOUBT
    if numbers == sorted(numbers) and (gapless or len(numbers) >= _ROWS_TO_JUDGE):
        return True
    if len(numbers) >= _ROWS_BEYOND_CHANCE and max(numbers) - min(numbers) < 1.5 * len(numbers):
        return True
    long = min(numbers) >= 1000 or len(numbers) >= _MANY_ROWS
    return long and any(number % 10 for number in numbers)
