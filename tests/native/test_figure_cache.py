import pytest

from tools.fences.cache import fingerprint


@pytest.mark.parametrize("name", ["a.py", "a.toml", "recorded.json", "printing.css", "table"])
def test_any_file_that_is_added_changed_or_moved_outdates_the_figures(tmp_path, name):
    seen = [fingerprint(tmp_path)]
    for folder in ("en", "zh"):
        (tmp_path / folder).mkdir()
    file = tmp_path / "en" / name
    for content in ("1", "2"):
        file.write_text(content)
        seen.append(fingerprint(tmp_path))
    file.rename(tmp_path / "zh" / name)
    seen.append(fingerprint(tmp_path))
    assert len(set(seen)) == 4


def test_bytecode_does_not_outdate_the_figures(tmp_path):
    before = fingerprint(tmp_path)
    (tmp_path / "__pycache__").mkdir()
    (tmp_path / "__pycache__" / "a.cpython-311.pyc").write_text("1")
    assert fingerprint(tmp_path) == before
