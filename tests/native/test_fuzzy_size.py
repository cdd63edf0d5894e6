import tracemalloc
from random import Random

from reductlab.fuzzy.model.table import FuzzyTable, search_reduct


def test_a_large_table_is_reduced_in_small_pieces():
    random, size = Random(0), 2_500
    columns = {name: [round(random.gauss(), 3) for _ in range(size)] for name in "abc"}
    table = FuzzyTable({**columns, "d": ["u" if value > 0 else "v" for value in columns["a"]]})
    tracemalloc.start()
    ticks = sum(1 for _ in search_reduct(table, 0.05, "default", 0))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    one_matrix = 8 * size * size
    assert peak < one_matrix / 4
    assert ticks > 5 * table.evaluator.evaluations
