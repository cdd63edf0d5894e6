"""What a table is to be like, and the orders that no table can meet."""

from dataclasses import dataclass
from math import comb

from reductlab.core.errors import InputError, check_choice
from reductlab.core.limits import GENERATED_ATTRIBUTES, GENERATED_OBJECTS, GENERATED_REDUCTS

MODELS = ("fca", "rough")


def check_range(option: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise InputError("generate.error.range", option=option, value=value, least=least, most=most)


@dataclass(frozen=True)
class Order:
    """`attributes` counts the conditions. A table on which Hu's method fails is inconsistent."""

    model: str
    objects: int
    attributes: int
    reducts: int | None = None
    inconsistent: bool = False
    hu_fails: bool = False

    def __post_init__(self) -> None:
        check_choice("model", self.model, MODELS)
        check_range("objects", self.objects, 2, GENERATED_OBJECTS)
        check_range("attributes", self.attributes, 1, GENERATED_ATTRIBUTES)
        if self.hu_fails and self.model != "rough":
            raise InputError("generate.error.hu_model")
        if self.hu_fails and self.objects < 4:
            raise InputError("generate.impossible.hu")
        if self.reducts is not None:
            self._check_reducts(self.reducts)

    @property
    def conflicts(self) -> int:
        """How many blocks of a decision table must hold two decisions."""
        return 2 if self.hu_fails else int(self.inconsistent)

    def _check_reducts(self, reducts: int) -> None:
        width = self.attributes
        if reducts < 1:
            raise InputError("generate.impossible.none")
        if reducts > (most := comb(width, width // 2)):
            raise InputError("generate.impossible.sperner", attributes=width, most=most)
        # Conflicting blocks need no cell between them. A reduct picks an attribute from each cell.
        cells = comb(self.objects - self.conflicts, 2) - comb(self.conflicts, 2)
        if self.model == "rough" and cells < 10 and reducts > (most := width**cells):
            raise InputError("generate.impossible.cells", cells=cells, most=most)
        check_range("reducts", reducts, 1, GENERATED_REDUCTS)
