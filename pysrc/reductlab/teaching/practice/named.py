"""The questions that lessons ask by name: `fca.extent` is `extent` in `fca/named.py`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeAlias

from reductlab.core.errors import InputError, check_choice
from reductlab.core.names import Names
from reductlab.subjects import module_in
from reductlab.tables import Table
from reductlab.teaching.practice.parsing import read_set
from reductlab.teaching.practice.question import Question
from reductlab.teaching.practice.vocabulary import Vocabulary

_MODELS = ("basics", "boolean", "fca", "rough", "fuzzy")


@dataclass(frozen=True)
class Given:
    """An exercise's table and settings. Sets are written as a learner would write them."""

    table: Table
    settings: Mapping[str, str]

    def text(self, key: str, default: str | None = None) -> str:
        value = self.settings.get(key, default)
        if value is None:
            raise InputError("common.option_missing", option=key)
        return value

    def objects(self, key: str = "objects") -> Names:
        return read_set(self.text(key), Vocabulary(self.table.objects, "U"))

    def attributes(self, key: str = "attributes") -> Names:
        return read_set(self.text(key), Vocabulary(self.table.column_names, "A"))

    @property
    def using(self) -> Names | None:
        return self.attributes("using") if "using" in self.settings else None


Catalogue: TypeAlias = Mapping[str, Callable[[Given], Question[Any]]]


def named_question(name: str, table: Table, settings: Mapping[str, str]) -> Question[Any]:
    model, _, rest = name.partition(".")
    check_choice("exercise", model, _MODELS)
    home = ("basics", "exercises.boolean") if model == "boolean" else (model, "exercises.named")
    catalogue: Catalogue = module_in(*home).NAMED
    check_choice("exercise", rest, tuple(catalogue))
    return catalogue[rest](Given(table, settings))
