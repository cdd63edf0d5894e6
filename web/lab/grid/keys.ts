import { HEADING, type Cell } from "../table/edits";

const PAGE = 10;

/** Where a key of the ARIA grid pattern takes the cursor, before it is kept inside the table. */
export function destination(event: KeyboardEvent, { row, column }: Cell): Cell | undefined {
  const far = event.ctrlKey || event.metaKey;
  const stride = far ? Infinity : 1;
  const moves: Record<string, Cell> = {
    ArrowUp: { row: row - stride, column },
    ArrowDown: { row: row + stride, column },
    ArrowLeft: { row, column: column - stride },
    ArrowRight: { row, column: column + stride },
    PageUp: { row: row - PAGE, column },
    PageDown: { row: row + PAGE, column },
    Home: { row: far ? HEADING : row, column: HEADING },
    End: { row: far ? Infinity : row, column: Infinity },
  };
  return moves[event.key];
}

/** The next or previous cell in reading order, running on into the neighbouring row. */
export function along(cell: Cell, by: 1 | -1, last: Cell): Cell {
  const column = cell.column + by;
  if (column > last.column && cell.row < last.row) return { row: cell.row + 1, column: 0 };
  return { row: cell.row, column };
}

/** Safari ends a composition before the key that ended it arrives, but gives that key code 229. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}
