"""What a learner has solved stays solved, in both languages and from release to release."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from mkdocs.structure.files import File, Files

from tests.native.pages import SITE
from tools.fences.exercise import identify
from tools.fences.fence import Fence, sources
from tools.hooks.courses import on_page_markdown

# For each lesson of version 1, the English and the Chinese id of each exercise.
RELEASED = json.loads(Path(__file__).with_name("released-exercises.json").read_bytes())
TWINS = json.loads((SITE.parent / "web/course/chinese-ids.json").read_bytes())


def built_ids(docs, path):
    page = SimpleNamespace(file=SimpleNamespace(src_uri=path.relative_to(docs).as_posix()))
    config = SimpleNamespace(docs_dir=docs)
    markdown = on_page_markdown(path.read_text(encoding="utf-8"), page, config, None)
    fences = [Fence.parse(source, "") for source in sources(markdown)]
    return [identify(fence) for fence in fences if "exercise" in fence.settings]


@pytest.fixture(scope="module")
def ids():
    return {
        language: [
            each
            for path in sorted((SITE / language).glob("*/*.md"))
            if path.parent.name != "manual"
            for each in built_ids(SITE, path)
        ]
        for language in ("en", "zh")
    }


def test_an_exercise_has_one_id_of_its_own_in_both_languages(ids):
    assert ids["zh"] == ids["en"]
    assert len(set(ids["en"])) == len(ids["en"])


def test_every_released_id_still_names_its_exercise(ids):
    for lesson, pairs in RELEASED.items():
        for number, (english, chinese) in enumerate(pairs, 1):
            assert english in ids["en"], f"Add “id: {english}” to exercise {number} of {lesson}."
            assert TWINS.get(chinese, chinese) == english


def test_a_page_without_a_twin_keeps_its_own_ids(tmp_path):
    fence = "```reductlab\nexercise: {}\nexample: {}\n```\n".format
    english, chinese = tmp_path / "en/lesson.md", tmp_path / "zh/lesson.md"
    for path in (english, chinese):
        path.parent.mkdir()
    chinese.write_text(fence("rough.core", "two"))
    own = built_ids(tmp_path, chinese)
    english.write_text(fence("rough.reducts", "one"))
    assert built_ids(tmp_path, chinese) == own
    english.write_text(fence("rough.core", "one"))
    assert built_ids(tmp_path, chinese) == built_ids(tmp_path, english) != own


def test_the_home_page_has_a_card_for_every_course(tmp_path):
    lesson = "---\nminutes: 5\n---\n# First lesson"
    pages = {
        "en/index.md": "<!-- featured courses -->\n\nThen:\n\n<!-- other courses -->",
        "en/a/index.md": "---\norder: 2\nfeatured: true\ncard: |\n  A\n\n  Why\n---\n",
        "en/b/index.md": "---\norder: 1\nfeatured: true\n---\n# Bees",
        "en/manual/index.md": "# No course",
        **{f"en/{course}/one.md": lesson for course in ("a", "b", "week 1")},
    }
    for name, text in pages.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    files = Files([File(name, str(tmp_path), "out", False) for name in pages])
    page = SimpleNamespace(file=files.get_file_from_path("en/index.md"))
    config = SimpleNamespace(docs_dir=str(tmp_path))
    assert " ".join(on_page_markdown(pages["en/index.md"], page, config, files).split()) == (
        "- [Bees](<b/index.md>) <!-- course: b --> - A Why <!-- course: a --> Then: "
        "- [First lesson](<week 1/one.md>) <!-- course: week 1 -->"
    )
