"""The command on the smallest and oddest tables, and its care for users' files."""

import pytest

from tests.command import reductlab

DEGENERATE = {
    "one row": "a,d\n1,1\n",
    "constant": "a,b,d\n1,1,1\n1,1,1\n",
    "all no": "a,b,d\n0,0,0\n0,0,0\n",
    "one object, twice, in conflict": "U,a,d\nx,1,0\nx,1,1\n",
    "nothing known": "U,a,b,d\n1,,,1\n2,,,0\n",
}


@pytest.mark.parametrize("text", DEGENERATE.values(), ids=DEGENERATE)
@pytest.mark.parametrize("command", ["fca reducts", "rough reducts", "fuzzy reduct"])
def test_what_is_found_on_a_degenerate_table_passes_the_check(text, command, tmp_path):
    path = tmp_path / "table.csv"
    path.write_text(text)
    model, task = command.split()
    assert reductlab(model, task, path, "-d", "d", "--steps").status == 0
    answer = reductlab(model, task, path, "-d", "d", "--json").json
    for reduct in answer.get("reducts") or [answer["reduct"]]:
        assert reductlab(model, "check", path, "-d", "d", "--set", ",".join(reduct)).status == 0


@pytest.mark.parametrize(
    "command",
    [
        "rough rules IN --csv IN",
        "rough core IN --steps-markdown IN",
        "fca lattice IN --svg IN",
        "fca lattice IN --svg OUT --tikz OUT",
        "convert IN IN",
    ],
)
def test_no_result_overwrites_the_table_or_another_result(command, tmp_path):
    paths = {"IN": tmp_path / "table.csv", "OUT": tmp_path / "out"}
    paths["IN"].write_text(DEGENERATE["constant"])
    ran = reductlab(*(paths.get(word, word) for word in command.split()))
    assert (ran.status, ran.err.count("\n")) == (2, 1)
    assert paths["IN"].read_text() == DEGENERATE["constant"]
    assert not paths["OUT"].exists()


@pytest.mark.parametrize("command", ["rough reducts", "fuzzy reduct"])
def test_names_in_a_later_column_are_pointed_out(command, tmp_path):
    path = tmp_path / "class.csv"
    path.write_text("id,who,a,d\n" + "".join(f"{n},p{n},{n % 2},{n // 3}\n" for n in range(6)))
    assert "--ignore who" in reductlab(*command.split(), path).err
    assert "as names are: who." in reductlab(*command.split(), path, "--nominal", "who").out
    assert "as names are" not in reductlab(*command.split(), path, "--ignore", "who").out
