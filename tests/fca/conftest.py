import pytest

from reductlab import example, write_table


@pytest.fixture
def gallery(tmp_path):
    """An example's table as a file."""

    def write(name):
        path = tmp_path / f"{name}.csv"
        write_table(example(name).table, path)
        return path

    return write
