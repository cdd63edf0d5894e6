import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.structure.files import File, Files
from mkdocs.theme import Theme

from tools.hooks.courses import on_page_markdown
from tools.hooks.navigation import on_files

ROOT = Path(__file__).parents[2]


def navigation(folder, pages):
    config = MkDocsConfig()
    config["theme"] = Theme(language="en")
    for name, text in pages.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    on_files(Files([File(name, str(folder), "out", False) for name in pages]), config)
    return config["nav"]


def test_one_file_adds_a_lesson_and_one_folder_a_course(tmp_path):
    pages = {
        "en/manual/hosting.md": "",
        "en/about.md": "",
        "en/week 1/mine.md": "# Mine",
        "en/rough/index.md": "---\ntitle: Rough sets\norder: 100\n---\n# A longer heading",
        "en/fca/added.md": "# Without an order",
        "en/fca/b.md": "---\norder: 10\n---\n",
        "en/fca/c.md": "\ufeff---\r\norder: 2.5\r\n---\r\n",
        "en/fca/index.md": "---\norder: 99\n---\n# Decision contexts",
        "en/lab.md": "",
        "en/index.md": "",
    }
    assert navigation(tmp_path, pages) == [
        {"Home": "en/index.md"},
        "en/lab.md",
        {
            "Lessons": [
                {
                    "Decision contexts": [
                        f"en/fca/{name}.md" for name in ("index", "c", "b", "added")
                    ]
                },
                {"Rough sets": ["en/rough/index.md"]},
                {"Week 1": ["en/week 1/mine.md"]},
            ]
        },
        {"Manual": ["en/manual/hosting.md"]},
        "en/about.md",
    ]


def test_a_course_without_an_order_comes_last_on_the_home_page_too(tmp_path):
    pages = {"en/index.md": "", "en/added/a.md": "---\nminutes: 5\n---\n# Added"}
    pages["en/ordered/a.md"] = "---\nminutes: 5\norder: 10\n---\n# Ordered"
    navigation(tmp_path, pages)
    files = Files([File(name, str(tmp_path), "out", False) for name in pages])
    config = SimpleNamespace(docs_dir=tmp_path)
    home = SimpleNamespace(file=files.get_file_from_path("en/index.md"))
    cards = on_page_markdown("<!-- other courses -->", home, config, files)
    assert re.findall(r"- \[(\w+)\]", cards) == ["Ordered", "Added"]


def test_an_order_that_is_no_number_is_named(tmp_path):
    with pytest.raises(PluginError, match=r"en/fca/a\.md.*'first'"):
        navigation(tmp_path, {"en/fca/a.md": "---\norder: first\n---\n"})


@pytest.mark.parametrize(("language", "name"), [("en", "fever"), ("zh", "发热")])
def test_a_lesson_in_one_language_is_in_both_sites(tmp_path, language, name):
    lesson = f"""# Mine
[Back](index.md) ![A picture](mine.svg)

```reductlab
exercise: rough.verdict
example: flu
given: {{attributes: {name}}}
```
"""
    files = {f"{code}/{page}index.md": "# A" for code in ("en", "zh") for page in ("", "fca/")}
    files |= {f"{language}/fca/mine.md": lesson, f"{language}/fca/mine.svg": "<svg/>"}
    for path, text in files.items():
        (tmp_path / "site" / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "site" / path).write_text(text, encoding="utf-8")
    # Our theme needs the bundled scripts, so this is Material as it comes.
    hooks = ["figures", "hooks/navigation", "hooks/untranslated"]
    config = load_config(
        str(ROOT / "mkdocs.yml"),
        docs_dir=str(tmp_path / "site"),
        site_dir=str(tmp_path / "out"),
        theme={"name": "material", "palette": [{"toggle": {"icon": "material/menu"}}] * 2},
        hooks=[str(ROOT / "tools" / f"{hook}.py") for hook in hooks],
        strict=True,
    )
    build(config)
    for folder in (tmp_path / "out" / "fca", tmp_path / "out" / "zh" / "fca"):
        assert 'href="mine.html"' in (folder / "index.html").read_text("utf-8")
        page = (folder / "mine.html").read_text("utf-8")
        assert name in page
        assert (folder / re.search(r'src="(\S*mine.svg)"', page)[1]).exists()
