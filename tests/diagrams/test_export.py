from base64 import b64decode
from xml.etree import ElementTree

import pytest

from reductlab import InputError, example
from reductlab.bridge import call
from reductlab.diagrams import to_dot, to_svg, to_tikz
from reductlab.tables import parse_table
from tests.command import reductlab
from tests.diagrams.contexts import chains, context_of

CSV = "U,a,b,c\n1,1,1,0\n2,0,1,1\n3,1,0,0\n"


def found(svg, attribute):
    return [each for each in ElementTree.fromstring(svg).iter() if attribute in each.attrib]


def test_names_stay_text():
    lattice = context_of({"<b>&amp;": ['"\\N'], "$x_1$ 100%": ["水\x07"]}).lattice()
    shown = {"".join(each.itertext()) for each in found(to_svg(lattice), "text-anchor")}
    assert shown == {"<b>&amp;", '"\\N', "$x_1$ 100%", "水 "}
    assert r"{\$x\_1\$ 100\%}" in to_tikz(lattice)
    assert r'"\"\\N\n<b>&amp;amp;"' in to_dot(lattice)
    assert lattice._repr_svg_() == to_svg(lattice)


def test_the_command_writes_pictures_and_coordinates(tmp_path):
    (table := tmp_path / "t.csv").write_text(CSV)
    svg, tex, dot = (tmp_path / name for name in ("a.svg", "a.tex", "a.dot"))
    pictures = ["--svg", svg, "--tikz", tex, "--dot", dot]
    answer = reductlab("fca", "lattice", table, "--layout", "--json", *pictures).json
    concepts, covers = answer["concepts"], answer["covers"]
    assert all(concepts[lower]["y"] < concepts[upper]["y"] for lower, upper in covers)
    assert len(found(svg.read_bytes(), "data-concept")) == len(concepts) == 6
    assert (
        tex.read_text("utf-8").count(" -- ") == dot.read_text("utf-8").count(" -> ") == len(covers)
    )
    assert reductlab("fca", "lattice", table, "--svg", svg, "--around", "b,c").status == 0
    assert len(found(svg.read_bytes(), "data-concept")) == 3
    assert "Only a part" in svg.read_text("utf-8")
    assert reductlab("fca", "lattice", table, "--around", "z").status == 2


def test_coordinates_have_a_limit(tmp_path):
    rows = [["U", *range(30)], *([g, *(int(g != m) for m in range(30))] for g in range(30))]
    (table := tmp_path / "t.csv").write_text("\n".join(",".join(map(str, row)) for row in rows))
    ran = reductlab("fca", "lattice", table, "--layout")
    assert (ran.status, "5,000" in ran.err) == (2, True)
    assert "Only a part" in to_svg(chains(*[1] * 10).lattice())


def test_the_page_exports_what_it_shows():
    question = {"table": parse_table(CSV, context=True).to_document(), "task": "fca-lattice"}
    diagram = call({"op": "tasks.panels", **question})["pieces"][0]
    moved = {"labels": "reduced", "shape": diagram["shape"], "moved": {"0": [400, 700]}}
    view = {"diagram.lattice": moved}
    sent = call({"op": "diagrams.export", "diagram": diagram, "view": view, "format": "svg"})
    assert sent == call({"op": "tasks.export", **question, "view": view, "export": "svg"})
    across, down = diagram["labellings"]["reduced"][0]
    bottom = found(b64decode(sent["data"]), "data-concept")[0]
    assert (bottom.get("cx"), bottom.get("cy")) == (str(4 * across), str(7 * down))


def test_a_picture_has_its_caption_and_legend():
    question = {"table": example("xie-gao-1").table.to_document(), "task": "fca-reducts"}
    conditions, _, reduced = call({"op": "tasks.panels", **question})["pieces"][0]["diagrams"]

    def written(diagram, format):
        sent = call({"op": "diagrams.export", "diagram": diagram, "format": format})
        return b64decode(sent["data"]).decode()

    svg = written(conditions, "svg")
    assert [each.get("data-legend") for each in found(svg, "data-legend")] == ["marked", "faded"]
    *_, caption, marked, faded = ("".join(each.itertext()) for each in found(svg, "x"))
    assert (caption, marked, faded[:8]) == ("Conditions, L(U, A, I)", "in VA", "vanishes")
    assert r"{in V\textsubscript{A}}" in written(conditions, "tikz")
    assert "◎ in V_A" in written(conditions, "dot")
    assert r"\{d, e\}" in written(reduced, "tikz")
    assert "vanishes" not in written(reduced, "svg")


def test_a_label_without_room_for_its_names_is_explained():
    crowd = context_of({f"object {number}": ["a"] for number in range(40)}).lattice()
    assert "The table of concepts" in to_dot(crowd).replace("\\n", " ")
    assert "The table of concepts" not in to_dot(chains(2).lattice())


@pytest.mark.parametrize("write", [to_svg, to_tikz, to_dot])
def test_what_cannot_be_drawn_is_refused(write):
    context = context_of({"a": ["x"]})
    for other in (context, context.to_table(), context.reducts(), None, "a.csv", [1]):
        with pytest.raises(InputError, match=f"Only a lattice .*{type(other).__name__}"):
            write(other)
    with pytest.raises(InputError, match="labels"):
        write(context.lattice(), labels="short")
