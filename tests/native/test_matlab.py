"""MAT-files that SciPy writes, and those of MATLAB itself that come with SciPy."""

import io
import struct
from pathlib import Path

import numpy as np
import pytest
import scipy.io
from scipy import sparse

from reductlab.core import limits
from reductlab.tables import parse_table
from reductlab.tables.formats import matfile
from tests.tables.samples import meaning, refusal

X = np.array([[5, 6], [5, 8], [5, 6]])
Y = np.array([1, 2, 2])
COLUMNS = {"c1": [5, 5, 5], "c2": [6, 8, 6]}
FROM_MATLAB = Path(scipy.io.__file__).parent / "matlab/tests/data"


def mat(compressed=True, **variables):
    output = io.BytesIO()
    scipy.io.savemat(output, variables, do_compression=compressed)
    return output.getvalue()


def numbers(array):
    return np.array([[text.replace("?", "nan") for text in c] for c in array.columns()], float).T


@pytest.mark.parametrize("kind", ["f8", "f4", "i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8", "?"])
def test_every_type_of_number_dense_and_sparse(kind):
    generator = np.random.default_rng(ord(kind[-1]))
    for _ in range(10):
        shape = generator.integers(1, 7, 2)
        matrix = (generator.random(shape) * 99 * generator.integers(0, 2, shape)).astype(kind)
        for stored in (matrix, sparse.csc_matrix(matrix)):
            (array,) = matfile.arrays(mat(bool(generator.integers(2)), a=stored))
            assert np.array_equal(numbers(array).astype(kind), matrix)


@pytest.mark.skipif(not FROM_MATLAB.is_dir(), reason="this build of SciPy has no test files")
def test_files_that_matlab_wrote():
    """They are of both byte orders, and store whole doubles in fewer bytes."""
    kinds = ("double", "matrix", "sparse", "sparsefloat", "multi", "stringarray")
    paths = [path for kind in kinds for path in FROM_MATLAB.glob(f"test{kind}_[67]*.mat")]
    assert any("SOL2" in path.name for path in paths)
    for path in [*paths, FROM_MATLAB / "logical_sparse.mat"]:
        expected = scipy.io.loadmat(path)
        for array in matfile.arrays(path.read_bytes()):
            value = expected[array.name]
            if array.is_numbers:
                dense = value.toarray() if sparse.issparse(value) else value
                assert np.array_equal(numbers(array), dense), path
            else:
                assert array.columns() == [list(value)]


def test_a_single_is_spelt_as_it_was_typed():
    table = parse_table(mat(data=np.array([[0.1, -0.0], [0.1, 16777216]], "f4")))
    assert [column.values for column in table.columns] == [("0.1", "0.1"), ("0", "16777216")]


@pytest.mark.parametrize(
    ("variables", "decision"),
    [
        ({"X": X, "Y": Y}, {"Y": [1, 2, 2]}),
        ({"gnd": Y[:, None], "fea": X, "order": [3, 1, 2], "kinds": [0, 1]}, {"gnd": [1, 2, 2]}),
        ({"set": {"data": X, "label": Y}}, {"label": [1, 2, 2]}),
        ({"X": X, "y": np.array(["好", "no", "no"], object)}, {"y": ["好", "no", "no"]}),
        ({"X": X, "y": np.array(["yes", "no", "no"])}, {"y": ["yes", "no", "no"]}),
    ],
)
def test_labels_beside_a_matrix_are_the_decision(variables, decision):
    table = parse_table(mat(**variables))
    assert meaning(table)[1] == COLUMNS | decision
    assert table.decision == tuple(decision)


@pytest.mark.parametrize(
    ("variables", "choices"),
    [
        ({"train": X, "test": X}, ["train", "test"]),
        ({"X": X, "v": Y}, ["X+v", "X"]),
        ({"X": X, "target": [[1, 0, 0], [0, 1, 1]]}, ["X+target'", "X'+target", "X"]),
        ({"X": X.T, "Y": Y}, ["X'+Y", "X"]),
        ({"X": X[:2], "Y": Y[:2]}, ["X+Y", "X'+Y"]),
        ({"X": X, "Y": [1, 2, 2, 1]}, ["X"]),
        ({"a": X, "y_train": Y, "b": [*X, *X], "y_test": [*Y, *Y]}, ["a+y_train", "b+y_test"]),
    ],
)
def test_other_variables_are_asked_about(variables, choices):
    data = mat(**variables)
    assert [a.options["sheet"] for a in refusal(parse_table, data).answers] == choices
    assert meaning(parse_table(data, sheet=choices[0]))[1]["c2"][:2] == [6, 8]


def test_a_cell_array_may_have_headings_and_gaps():
    cells = np.empty((3, 2), object)
    cells[:] = [["name", "size"], ["Ann", 1.5], ["Bo", None]]
    cells[2, 1] = np.empty((0, 0))
    assert meaning(parse_table(mat(raw=cells))) == (("Ann", "Bo"), {"size": [1.5, None]})
    cells[2, 1] = X
    assert refusal(parse_table, mat(raw=cells)).key == "formats.mat_cells"


@pytest.mark.parametrize(
    ("value", "key"),
    [
        (X * 1j, "formats.mat_no_table"),
        (np.ones((2, 2, 2)), "formats.mat_no_table"),
        (sparse.csc_matrix((10**9, 2)), "tables.too_many_objects"),
        (sparse.csc_matrix((2, 10**4)), "tables.too_many_attributes"),
        (sparse.csc_matrix((100_000, 4000)), "tables.too_large"),
    ],
)
def test_what_is_no_table_or_too_large_is_refused(value, key):
    assert refusal(parse_table, mat(a=value)).key == key


def categorical(name):
    """The start of a variable of the opaque class: its flags, name, type system and class."""
    texts = (struct.pack("<II16s", 1, 16, text) for text in (name, b"MCOS", b"categorical"))
    parts = struct.pack("<4I", 6, 8, 17, 0) + b"".join(texts)
    return struct.pack("<II", 14, len(parts)) + parts


def test_labels_in_an_object_do_not_leave_the_last_condition_as_the_decision():
    old = scipy.io.matlab.MatlabObject(np.array([(Y,)], [("codes", object)]), "nominal")
    for data in (mat(X=X) + categorical(b"y"), mat(X=X, y=old), mat() + categorical(b"y")):
        error = refusal(parse_table, data)
        assert (error.key, error.details["name"]) == ("formats.mat_object", "y")
    assert meaning(parse_table(mat(X=X) + categorical(b"notes")))[1] == COLUMNS


def test_compressed_variables_count_at_their_full_size(monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 100_000)
    data = mat(a=np.zeros((100, 100)), b=np.zeros((100, 100)))
    assert refusal(parse_table, data, sheet="a").key == "tables.too_large"
