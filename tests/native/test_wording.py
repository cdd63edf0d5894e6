"""The English and the Chinese wording have not drifted apart, from each other or from the code."""

import re
from pathlib import Path

import pytest

from tests.languages.catalogues import formulas, package, placeholders, web
from tests.languages.english import english_in

ROOT = Path(__file__).parents[2]
both = pytest.mark.parametrize("catalogue", [package, web])


@both
def test_both_languages_have_the_same_keys(catalogue):
    assert catalogue("en").keys() ^ catalogue("zh").keys() == set()


@both
@pytest.mark.parametrize("parts", [placeholders, formulas])
def test_a_translation_has_the_same_values_and_mathematics(catalogue, parts):
    english, chinese = catalogue("en"), catalogue("zh")
    differences = {
        key: parts(english[key]) ^ parts(chinese[key]) for key in english.keys() & chinese
    }
    assert {key: odd for key, odd in differences.items() if odd} == {}


@both
def test_the_chinese_wording_is_chinese(catalogue):
    faults = {}
    for key, template in catalogue("zh").items():
        prose = re.sub(r"\$[^$]+\$|\{\w+(:[^{}|]*)?\}|%\(\w+\)[sr]", "0", template)
        western_marks = re.findall(r"[一-鿿][,;?!.](?!\w)|[一-鿿]:|\s[，。；：]", prose)
        if odd := english_in(prose) | set(western_marks):
            faults[key] = odd
    assert faults == {}


@pytest.mark.parametrize(
    ("catalogue", "files", "callers"),
    [
        (package, "pysrc/**/*.py", "say|plain|InputError|Progress|busy_with"),
        (web, "web/**/*.ts*", "t"),
    ],
)
def test_every_key_that_the_code_names_exists(catalogue, files, callers):
    """A key with a variable part must match at least one entry."""
    keys = "\n".join(key.removesuffix(".default") for key in catalogue("en"))
    call = re.compile(rf"""\b(?:{callers})\(\s*f?(?:"([^"\n]+)"|`([^`\n]+)`)\s*[,)]""")
    sources = (file.read_text("utf-8") for file in ROOT.glob(files))
    named = {"".join(found) for source in sources for found in call.findall(source)}
    assert len(named) > 100
    patterns = {key: ".*".join(map(re.escape, re.split(r"\$?\{.*?\}", key))) for key in named}
    assert [key for key, each in patterns.items() if not re.search(f"^{each}$", keys, re.M)] == []
