"""Tables of objects and attributes: reading, writing and scaling them.

>>> table = parse_table("U,a,d\\nx1,1,yes\\nx2,1.0,no")
>>> table.objects, table.column("a").coding
(('x1', 'x2'), ([0, 0], ['1']))
"""

from reductlab.tables.column import Column
from reductlab.tables.document import Document
from reductlab.tables.options import ReadOptions
from reductlab.tables.read import parse_table, read_table
from reductlab.tables.sources import TableSource, as_table, scale
from reductlab.tables.table import Table
from reductlab.tables.write import table_bytes, write_atomically, write_table

__all__ = [
    "Column",
    "Document",
    "ReadOptions",
    "Table",
    "TableSource",
    "as_table",
    "parse_table",
    "read_table",
    "scale",
    "table_bytes",
    "write_atomically",
    "write_table",
]
