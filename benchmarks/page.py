"""How soon the site answers, and how smooth it stays."""

from benchmarks.inputs import Inputs
from benchmarks.measure import in_browser, print_table


def run(inputs: Inputs) -> None:
    tables = {
        "small": inputs.context(12, 8, rules=2).read_text(encoding="utf-8"),
        "large": inputs.classified(200, 60).read_text(encoding="utf-8"),
    }
    print_table("The site", ["What", "Measured"], in_browser(inputs.folder, {"tables": tables}))
