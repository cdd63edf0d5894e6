"""Seeded random tables, as files."""

import csv
import random
from collections.abc import Iterable, Sequence
from pathlib import Path

from tests.data import DATA


class Inputs:
    def __init__(self, folder: Path, seed: int) -> None:
        self.folder = folder
        self.seed = seed

    def public(self, *names: str) -> list[Path]:
        return [DATA / name for name in names if DATA.is_dir()]

    def context(self, objects: int, attributes: int, density: float = 0.3, rules: int = 0) -> Path:
        """A random context, with `rules` decision columns that each follow from two conditions."""
        rng = random.Random(self.seed)
        rows = [[int(rng.random() < density) for _ in range(attributes)] for _ in range(objects)]
        pairs = [rng.sample(range(attributes), 2) for _ in range(rules)]
        head = [f"a{a}" for a in range(attributes)] + [f"d{d + 1}" for d in range(rules)]
        name = f"context {objects}×{attributes}" + (f"+{rules}" if rules else "")
        return self._write(name, head, (row + [row[a] & row[b] for a, b in pairs] for row in rows))

    def diagonal(self, size: int) -> Path:
        """Each object has one attribute of its own, so any two attributes imply all others."""
        rows = ([int(row == column) for column in range(size)] for row in range(size))
        return self._write(f"diagonal {size}", [f"a{a}" for a in range(size)], rows)

    def classified(self, objects: int, attributes: int) -> Path:
        """A random context whose objects fall into two random classes: it has very many reducts."""
        rng = random.Random(self.seed)
        return self._write(
            f"classified {objects}×{attributes}",
            [*(f"a{a}" for a in range(attributes)), "d1", "d2"],
            (
                [*(int(rng.random() < 0.3) for _ in range(attributes)), *rng.sample((0, 1), 2)]
                for _ in range(objects)
            ),
        )

    def table(self, objects: int, attributes: int, values: int = 4) -> Path:
        """Nominal values, and a decision that follows from the first four with a little noise."""
        rng = random.Random(self.seed)
        rows = [rng.choices(range(values), k=attributes) for _ in range(objects)]
        return self._write(
            f"table {objects}×{attributes}",
            [*(f"a{a}" for a in range(attributes)), "d1"],
            ([*(f"v{v}" for v in row), (sum(row[:4]) + (rng.random() < 0.02)) % 3] for row in rows),
        )

    def gaps(self, objects: int, attributes: int) -> Path:
        """Nominal values of which one in twenty is missing."""
        rng = random.Random(self.seed)
        rows = [rng.choices(range(4), k=attributes) for _ in range(objects)]
        return self._write(
            f"gaps {objects}×{attributes}",
            [*(f"a{a}" for a in range(attributes)), "d1"],
            (
                [*("?" if rng.random() < 0.05 else f"v{v}" for v in row), sum(row[:4]) % 3]
                for row in rows
            ),
        )

    def grades(self, objects: int, attributes: int) -> Path:
        """Grades from 1 to 5, and a decision that rises with the first four and a little noise."""
        rng = random.Random(self.seed)
        rows = [rng.choices(range(1, 6), k=attributes) for _ in range(objects)]
        return self._write(
            f"grades {objects}×{attributes}",
            [*(f"a{a}" for a in range(attributes)), "d1"],
            ([*row, (sum(row[:4]) + (rng.random() < 0.02)) // 5] for row in rows),
        )

    def unlabelled(self, objects: int, attributes: int, values: int) -> Path:
        """Random nominal values, with neither names nor a decision."""
        rng = random.Random(self.seed)
        path = self.folder / f"random {objects}×{attributes}, {values} values.csv"
        lines = [[f"a{a}" for a in range(attributes)]]
        lines += ([f"v{rng.randrange(values)}" for _ in range(attributes)] for _ in range(objects))
        path.write_text("".join(",".join(line) + "\n" for line in lines), encoding="utf-8")
        return path

    def numbers(self, objects: int, attributes: int, digits: int = 3) -> Path:
        rng = random.Random(self.seed)
        rows = [[round(rng.random(), digits) for _ in range(attributes)] for _ in range(objects)]
        return self._write(
            f"numbers {objects}×{attributes}",
            [*(f"a{a}" for a in range(attributes)), "d1"],
            ([*row, "yes" if sum(row[:3]) > 1.5 else "no"] for row in rows),
        )

    def _write(self, name: str, head: Sequence[str], rows: Iterable[Sequence[object]]) -> Path:
        path = self.folder / f"{name}.csv"
        with path.open("w", newline="", encoding="utf-8") as file:
            writer = csv.writer(file)
            writer.writerow(["U", *head])
            writer.writerows([f"g{index}", *row] for index, row in enumerate(rows))
        return path
