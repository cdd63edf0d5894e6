"""The workbench words some of the package's messages anew, and fills them from the same details."""

import pytest

from tests.languages.catalogues import package, placeholders, web


@pytest.mark.parametrize("language", ["en", "zh"])
def test_each_reworded_message_has_its_original_and_names_no_flag(language):
    originals, prefix = package(language), "reworded."
    reworded = {k.removeprefix(prefix): v for k, v in web(language).items() if k.startswith(prefix)}
    assert "tables.no_decision" in reworded
    for key, text in reworded.items():
        assert placeholders(text) <= placeholders(originals[key]), key
        assert "--" in originals[key], key
        assert "--" not in text, key
