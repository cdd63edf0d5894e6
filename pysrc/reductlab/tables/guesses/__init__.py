"""Everything that the reader works out for itself, under one rule.

A guess that can change an answer is either safe or asked. Each module here weighs one question:
it follows the user's option, or else the file's declaration, or else evidence that leaves no real
doubt. Failing all three it raises `Ambiguity`, with an answer for each reading.

| Module | Question | Settled by |
|---|---|---|
| `encoding` | Which text do the bytes spell? | `encoding` |
| `start` | Which rows are titles above the table? | `header_row` |
| `header` | Is the first row headings, and the second units? | `header` |
| `footer` | Are the last rows notes or totals? | `footer` |
| `names` | Does the first column name the objects? | `names` |
| `decision` | Is the class in the first column? | `decision` |
| `missing` | Are NA and * gaps or values? | `missing`, `not_missing` |
| `odd_cells` | Is a column with a word among its numbers numeric? | `missing`, `nominal` |
| `numerals` | Which is the decimal sign? | `decimal` |
| `letter_case` | Are High and high one value? | `case` |
| `crosses` | Does × say yes or no? | `cross` |

The outcome is in the `Table` itself, so a stored table is not guessed at again.
"""
