"""What a visit to the workbench costs at 10 Mbit/s, and with no network."""

from urllib.parse import quote

from benchmarks.inputs import Inputs
from benchmarks.measure import in_browser, print_table

_NUMBERS = "U,x,y,d\n1,0.1,0.5,a\n2,0.2,0.7,a\n3,0.9,0.5,b\n4,0.8,0.7,b"


def _visits(inputs: Inputs) -> dict[tuple[str, str], dict[str, object]]:
    """Each by its name and its target."""
    context = inputs.context(12, 8, rules=2).read_text(encoding="utf-8")
    file = [*inputs.public("tables/zoo.arff"), inputs.table(100, 10)][0]

    def peer(
        model: str, content: str | bytes, method: str, *needs: str, **options: object
    ) -> object:
        table = f"reductlab.parse_table({content!r}, **{options!r})"
        return {"code": f"reductlab.{model}({table}).{method}()", "needs": needs}

    return {
        # First, since on a second visit a file is opened for the task of the last table.
        (f"Reducts of the file {file.name}", "5 MB, 5 s"): {
            "address": "lab.html",
            "file": str(file),
            "peer": peer("DecisionTable", file.read_bytes(), "reducts", "chardet"),
        },
        ("Reducts of a typed table", "5 MB, 5 s"): {
            "address": f"lab.html#task=fca-reducts&decision=d1,d2&csv={quote(context)}",
            "peer": peer("DecisionContext", context, "reducts", context=True, decision="d1,d2"),
        },
        ("A fuzzy task", "8.5 MB, 8.5 s"): {
            "address": f"lab.html#task=fuzzy-reduct&csv={quote(_NUMBERS)}",
            "peer": peer("FuzzyTable", _NUMBERS, "reduct", "numpy"),
        },
    }


def run(inputs: Inputs) -> None:
    visits = _visits(inputs)
    costs = in_browser(inputs.folder, {"visits": list(visits.values())})
    rows = zip(visits, costs["cold"], costs["peer"], costs["offline"], strict=True)
    print_table(
        "The first answer on one's own table, at 10 Mbit/s and 20 ms",
        [
            *("Visit", "Target", "Cold", "With steps and diagrams", "CPU"),
            *("Stock Pyodide and micropip", "Times sooner", "Second visit, with no host"),
        ],
        (
            [
                *visit,
                f"{cold['megabytes']:.2f} MB, {cold['answer']:.2f} s",
                f"{cold['whole']:.2f} s",
                f"{cold['cpu']:.2f} s",
                f"{peer['megabytes']:.2f} MB, {peer['answer']:.2f} s",
                f"{peer['answer'] / cold['answer']:.1f}",
                f"{offline['answer']:.2f} s",
            ]
            for visit, cold, peer, offline in rows
        ),
    )
    print(f"\nThe whole site is saved in the background: {costs['saved']:.2f} MB.")
    print("The peer's page is empty, and does not open without its host.")
