import { useSignal } from "@preact/signals";
import { Fragment } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isPointing, useHighlight } from "../../pieces/highlight";
import { t } from "../../wording";
import { asTaken } from "../session";
import { HEADING, textAt, type Cell } from "../../table/edits";
import { CellInput } from "./CellInput";
import { cursor, edges, isSpare, keepsTab, summons, typing } from "./cursor";
import { click, markAt } from "./entering";
import { columnSlots, HEAD_HEIGHT, ROW_HEIGHT, rowSlots } from "./window";
import "./grid.css";

/** Scrolling draws the table again only once in so many pixels. */
const STRIDE = 96;

function cellOf({ target }: Event): Cell | null {
  const element = (target as Element).closest<HTMLElement>("[data-column]");
  return element && { row: Number(element.dataset.row), column: Number(element.dataset.column) };
}

/** The least scrolling that shows `start` to `end` clear of the headings, which stay put. */
function revealing(scrolled: number, size: number, heading: number, start: number, end: number) {
  return Math.min(Math.max(scrolled, end - size), start - heading);
}

/** The table as an ARIA grid, drawn only where it is in view. `fault` is the cell an error names. */
export function Grid({ fault }: { fault: Cell | null }) {
  const scroller = useRef<HTMLDivElement>(null);
  const view = useSignal({ top: 0, left: 0, width: 0, height: 0 });
  const highlight = useHighlight();
  const [content, at, lit] = [asTaken.value, cursor.value, highlight.lit.value];
  const edge = (column: number) => edges.value[column] ?? 0;
  const rowCount = Math.max(content.objects.length, at.row + 1);
  const rows = rowSlots(rowCount, view.value, at.row);
  const columns = [{ index: HEADING, gap: 0 }, ...columnSlots(edges.value, view.value, at.column)];

  const measure = () => {
    if (!scroller.current) return;
    const { scrollTop, scrollLeft, clientWidth, clientHeight } = scroller.current;
    const [top, left] = [scrollTop - (scrollTop % STRIDE), scrollLeft - (scrollLeft % STRIDE)];
    const next = { top, left, width: clientWidth + STRIDE, height: clientHeight + STRIDE };
    if (JSON.stringify(next) !== JSON.stringify(view.value)) view.value = next;
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const box = scroller.current;
    if (!box) return;
    const { scrollTop, scrollLeft, clientHeight, clientWidth } = box;
    const top = HEAD_HEIGHT + at.row * ROW_HEIGHT;
    const [left, right] = [edge(at.column), edge(at.column + 1)];
    if (at.row !== HEADING) {
      box.scrollTop = revealing(scrollTop, clientHeight, HEAD_HEIGHT, top, top + ROW_HEIGHT);
    }
    if (at.column !== HEADING)
      box.scrollLeft = revealing(scrollLeft, clientWidth, edge(0), left, right);
    if (summons.value.focus) box.querySelector("input")?.focus({ preventScroll: true });
    measure();
  }, [summons.value]);

  const point = (cell: Cell | null) => {
    const named = (index: number, names: Cell) =>
      index === HEADING ? [] : [textAt(content, names)];
    highlight.pointed.value = cell && {
      objects: named(cell.row, { ...cell, column: HEADING }),
      attributes: named(cell.column, { ...cell, row: HEADING }),
    };
  };

  const drawCell = (cell: Cell) => {
    const { row, column } = cell;
    const { name, role } = content.columns[column] ?? {};
    const text = textAt(content, cell);
    const here = row === at.row && column === at.column;
    const inRow = row !== HEADING && lit.objects.has(content.objects[row] ?? "");
    const inColumn = name !== undefined && lit.attributes.has(name);
    const Tag = row === HEADING || column === HEADING ? "th" : "td";
    return (
      <Tag
        role={row === HEADING ? "columnheader" : column === HEADING ? "rowheader" : "gridcell"}
        aria-colindex={column + 2}
        aria-selected={here}
        aria-invalid={fault?.row === row && fault.column === column}
        title={text.length > 4 ? text : undefined}
        data-row={row}
        data-column={column}
        data-role={role}
        data-mark={markAt(cell)?.toString()}
        data-lit={inRow && inColumn ? "both" : inRow || inColumn ? "line" : undefined}
      >
        <span class="lab-cell-text">{text}</span>
        {row === HEADING && role && role !== "condition" && (
          <small>{t(`lab.role_tag.${role}`)}</small>
        )}
        {/* A phone raises its keyboard only for an input that is focused anew. */}
        {here && <CellInput cell={cell} key={Boolean(typing.value?.opened)} />}
      </Tag>
    );
  };
  const drawRow = (row: number) => (
    <tr
      aria-rowindex={isSpare({ row }) ? undefined : row + 2}
      style={{ height: `${row === HEADING ? HEAD_HEIGHT : ROW_HEIGHT}px` }}
    >
      {columns.map(({ index, gap }) => (
        <Fragment key={index}>
          {gap > 0 && <td aria-hidden="true" />}
          {drawCell({ row, column: index })}
        </Fragment>
      ))}
    </tr>
  );
  const size = {
    width: `${edge(content.columns.length)}px`,
    height: `${HEAD_HEIGHT + rowCount * ROW_HEIGHT}px`,
  };

  return (
    <div class="lab-grid" ref={scroller} onScroll={measure}>
      <div style={size}>
        <table
          class="lab-grid-table"
          role="grid"
          aria-label={t("lab.table")}
          aria-rowcount={content.objects.length + 1}
          aria-colcount={content.columns.length + 1}
          style={{ width: `${edge((columns.at(-1)?.index ?? HEADING) + 1)}px` }}
          onMouseDown={(event) => {
            // The input keeps the focus, and a double click selects no text.
            if (!(event.target instanceof HTMLInputElement)) event.preventDefault();
          }}
          onClick={(event) => {
            const cell = cellOf(event);
            if (cell) click(cell);
          }}
          onPointerOver={(event) => {
            if (isPointing(event)) point(cellOf(event));
          }}
          onPointerLeave={(event) => {
            if (event.pointerType !== "touch") point(null);
          }}
          onFocusIn={(event) => point(cellOf(event))}
          onFocusOut={({ relatedTarget }) => {
            if (relatedTarget) keepsTab.value = false;
            point(null);
          }}
        >
          <colgroup>
            {columns.map(({ index, gap }) => (
              <Fragment key={index}>
                {gap > 0 && <col style={{ width: `${gap}px` }} />}
                <col style={{ width: `${edge(index + 1) - edge(index)}px` }} />
              </Fragment>
            ))}
          </colgroup>
          <thead>{drawRow(HEADING)}</thead>
          <tbody>
            {rows.map(({ index, gap }) => (
              <Fragment key={index}>
                {gap > 0 && <tr aria-hidden="true" style={{ height: `${gap}px` }} />}
                {drawRow(index)}
              </Fragment>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
