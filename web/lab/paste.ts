import { askPython } from "./asking";
import { doChore } from "./chore";
import { openText } from "./reading";
import { edit, table } from "./session";
import { HEADING, withBlock, type Cell } from "./table/edits";

/** A block lands in the cells from `corner` on. Pasted at the very corner, it is a whole table. */
export function paste(text: string, corner: Cell): void {
  if (!text) return;
  const write = (rows: string[][]) => edit(withBlock(table.peek(), corner, rows));
  if (!/[\t\n"]/.test(text.trim()) && !text.includes("\t")) write([[text.trim()]]);
  else if (corner.row === HEADING && corner.column === HEADING) openText(text);
  else {
    void doChore(
      false,
      (signal) => askPython<{ rows: string[][] }>({ op: "tables.parse_cells", text }, { signal }),
      ({ rows }) => write(rows),
    );
  }
}
