"""One small table and one small context, and what reading them must give."""

import pytest

from reductlab.core.errors import InputError

TABLE = """\
name,outlook,temp,play
Müller,sunny,1250.5,no
麻雀,rain,0.5,yes
x3,light rain,-3,yes
x4,rain,?,no
"""
TABLE_MEANING = (
    ("Müller", "麻雀", "x3", "x4"),
    {
        "outlook": ["sunny", "rain", "light rain", "rain"],
        "temp": [1250.5, 0.5, -3.0, None],
        "play": ["no", "yes", "yes", "no"],
    },
)
CONTEXT_MEANING = (("o1", "o2", "o3"), {"a": 0b101, "b": 0b110, "c": 0b001})

AWKWARD = [
    *(
        "<img src=x onerror=alert(1)>",
        r"$\alpha$",
        "a_b & 50%",
        "=1+1",
        '"q"',
        "it's",
        "😀",
        "会飞",
    ),
    *(
        "+",
        "-high",
        "@home",
        "'=x",
        "'-5",
        "a,b",
        "a;b",
        "a|b",
        "甲，乙",
        "{x}",
        "[y]",
        "*z*",
        "`c`",
    ),
    *("a--b", "~^", "back\\", "\\\\", "# 1", "&amp;", "% c", "x≤1", "a: b", "\\hline", "<br>"),
]


def meaning(table):
    return table.objects, {
        column.name: column.numbers()
        if column.is_numeric
        else [column.coding[1][code] for code in column.coding[0]]
        for column in table.columns
    }


def incidence(table):
    return table.objects, dict(zip(table.column_names, table.marks(), strict=True))


def refusal(function, *arguments, **options):
    """The error, whose message must be complete and on one line."""
    with pytest.raises(InputError) as caught:
        function(*arguments, **options)
    assert len(str(caught.value).splitlines()) == 1
    return caught.value
