import pytest

from reductlab.diagrams.orders import order_diagram
from reductlab.diagrams.piece import dragged
from reductlab.fca.views.hasse import hasse
from tests.diagrams.contexts import WORDS, boxes, chains, context_of, random_context
from tests.oracles import drawing

EXAMPLE = context_of({"1": "ab", "2": "abce", "3": "bcd", "4": "ace", "5": "bcd"})


def draw(context, view=None, **more):
    return hasse(context, view or {}, key="k", title=[], **more)


def texts(diagram, mode):
    labels = diagram.labellings[mode].labels
    return {(each.node, each.side): " ".join(map("".join, each.lines)) for each in labels}


def extents(diagram):
    """As the page reads them, from the objects at and below each node."""
    found = [{name for _, name in own} for own in diagram.objects]
    for lower, upper in sorted(diagram.covers, key=lambda cover: cover[1]):
        found[upper] |= found[lower]
    return list(map(frozenset, found))


@pytest.mark.parametrize("seed", range(12))
def test_no_label_covers_a_node_or_a_label(seed):
    context = random_context(seed, 3 + seed, 3 + seed % 7, 0.4, WORDS)
    lattice = context.lattice()
    for mode in ("full", "reduced"):
        diagram = draw(context, {"diagram.k": {"labels": mode}})
        assert next(iter(diagram.labellings)) == mode
        assert drawing.overlaps(boxes(diagram, mode)) == 0
        left, top, right, bottom = diagram.labellings[mode].frame
        assert all(
            left <= a < c <= right and top <= b < d <= bottom for a, b, c, d in boxes(diagram, mode)
        )
    assert extents(diagram) == [frozenset(concept.extent) for concept in lattice]
    assert diagram.covers == drawing.covers_of(extents(diagram))


def test_a_small_diagram_is_labelled_as_in_the_paper():
    diagram = draw(EXAMPLE)
    assert list(diagram.labellings) == ["full", "reduced"]
    assert {"(24, ace)", "(U, ∅)", "(∅, abcde)"} < set(texts(diagram, "full").values())


def test_reduced_labels_stand_at_the_object_and_attribute_concepts():
    diagram = draw(context_of({"o0": ["a0"], "o1": ["a1", "a2"], "o2": ["a2"]}))
    found = {
        (" ".join(sorted(extents(diagram)[node])), side): text
        for (node, side), text in texts(diagram, "reduced").items()
    }
    assert found == {
        ("o0", "above"): "a0",
        ("o0", "below"): "o0",
        ("o1", "above"): "a1",
        ("o1", "below"): "o1",
        ("o1 o2", "above"): "a2",
        ("o1 o2", "below"): "o2",
    }


def test_a_label_counts_the_names_that_it_has_no_room_for():
    diagram = draw(context_of({f"object{index}": "a" for index in range(100)}))
    *shown, rest = texts(diagram, "reduced")[0, "below"].split()
    assert len(shown) + int(rest) == 100


def test_marked_and_faded_concepts_stay_where_they_were():
    diagram = draw(EXAMPLE, marked=[("2", "4"), ("1", "3")], using={"d", "e"})
    written = ["".join(sorted(extent)) for extent in extents(diagram)]
    assert [written[node] for node in diagram.marked] == ["24"]
    assert set(written) - {written[node] for node in diagram.faded} == {"", "24", "35", "12345"}
    assert diagram.points == draw(EXAMPLE).points


def test_dragged_positions_hold_only_for_their_lattice_and_only_if_sound():
    diagram = draw(EXAMPLE)
    x, y = diagram.points[0]

    def view(moved, shape=diagram.shape):
        return {"diagram.k": {"shape": shape, "moved": moved}}

    good = view({"0": [x + 400, y + 9]})
    assert dragged(diagram, good) == [(x + 400, y + 9), *diagram.points[1:]]
    assert draw(EXAMPLE, good).labellings["full"].frame[2] > x + 400
    assert dragged(draw(EXAMPLE.subcontext(list("abc"))), good) is None
    for moved in ({"0": [x, -5]}, {"0": "far"}, {"0": [10**9, y]}, [1], None):
        assert dragged(diagram, view(moved)) is None
    assert draw(EXAMPLE, {"diagram.k": 3, "k.around": ["gone"]}) == diagram


def test_past_the_limit_all_concepts_from_some_size_up_are_drawn():
    context = random_context(2, 40, 20, 0.42)
    everything = [frozenset(concept.extent) for concept in context.lattice()]
    assert len(everything) > 500
    for view in ({}, {"k.support": "9"}, {"k.support": "99"}):
        diagram = draw(context, view)
        least = int(diagram.controls[0].value)
        assert extents(diagram) == [extent for extent in everything if len(extent) >= least]
        assert diagram.covers == drawing.covers_of(extents(diagram))
        assert diagram.left_out


def test_a_huge_lattice_is_not_listed():
    diagram = draw(chains(*[1] * 40))
    assert diagram.sizes[-1] == 40
    assert diagram.left_out


def test_a_neighbourhood_has_the_covers_of_its_concept():
    context = random_context(4, 12, 8, 0.5)
    lattice = context.lattice()
    for centre in range(0, len(lattice), 5):
        near = {node for cover in lattice.covers if centre in cover for node in cover}
        diagram = draw(context, {"k.around": list(lattice[centre].intent)})
        assert extents(diagram) == [frozenset(lattice[node].extent) for node in sorted(near)]
        assert len(diagram.covers) == len(near) - 1


def test_a_plain_order():
    diagram = order_diagram(["6", "2", "3", "5"], [(1, 0), (2, 0)], {}, key="k", title=[])
    assert list(texts(diagram, "full").values()) == ["6", "2", "3", "5"]
    assert drawing.overlaps(boxes(diagram, "full")) == 0
