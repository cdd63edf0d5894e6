import { HEADING, type Cell } from "../../table/edits";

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

/** A row being filled in with Tab. Enter ends it, and goes to the next row under its start. */
export interface Run {
  start: number;
  /** Whether the last Tab ran over into the next row, so that an Enter has nothing left to do. */
  wrapped: boolean;
}

/** Where Tab leads, in reading order, and the run that it belongs to. */
export function afterTab(cell: Cell, run: Run | null, last: Cell): [Cell, Run] {
  const start = run?.start ?? cell.column;
  const wrapped = cell.column >= last.column;
  if (!wrapped)
    return [
      { row: cell.row, column: cell.column + 1 },
      { start, wrapped },
    ];
  const column = Math.min(start, 0);
  return [
    { row: cell.row + 1, column },
    { start: column, wrapped },
  ];
}

/** Where Shift+Tab leads. */
export function afterShiftTab({ row, column }: Cell, last: Cell): Cell {
  return column > HEADING ? { row, column: column - 1 } : { row: row - 1, column: last.column };
}

/** Safari ends a composition before the key that ended it arrives, but gives that key code 229. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === 229;
}
