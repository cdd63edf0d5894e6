/** Edits of the cells on screen. In a context, each leaves the meaning of the other cells alone. */

import { batch } from "@preact/signals";
import { t } from "../wording";
import { remark } from "./remark";
import { checkpoint, edit, table, task } from "./session";
import { withCrossesStillNo, withMarks } from "../table/crosses";
import type { TableDocument } from "../table/document";
import { withBlock, type Cell } from "../table/edits";

/** Write rows of cells from `corner` on, into `target` in place of the checkpoint's table. */
export function write(
  corner: Cell,
  rows: string[][],
  from = checkpoint(),
  target = from.table,
): void {
  const literally = () => edit(withBlock(target, corner, rows), from);
  if (!task.peek().context) return literally();
  const { table: next, clash } = withMarks(target, corner, rows);
  batch(() => {
    edit(next, from);
    if (!clash) return;
    const offer = { label: t("lab.crosses.no", clash), apply: literally };
    remark.value = { text: t("lab.crosses.kept", clash), offer };
  });
}

/** Show the table without a row or a column. */
export function cutDownTo(rest: TableDocument): void {
  edit(task.peek().context ? withCrossesStillNo(table.peek(), rest) : rest);
}
