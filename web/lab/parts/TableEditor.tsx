import { useLayoutEffect, useMemo } from "preact/hooks";
import { Button } from "../../pieces";
import { PythonError } from "../../runtime/python";
import { t } from "../../wording";
import { KEYS_HINT } from "../grid/CellInput";
import { cursor, last, moveTo } from "../grid/cursor";
import { marks, withNewRow } from "../grid/entering";
import { Grid } from "../grid/Grid";
import { asTaken, edit, embedded, guessed, history, table, task, timeTravel } from "../session";
import type { Role } from "../../table/document";
import { addColumns, deleteColumn, deleteRow, HEADING, type Cell } from "../../table/edits";
import { cutDownTo } from "../writing";
import { ColumnSelect } from "./Fields";
import { EditRemark } from "./Notices";

/** The cell, row or column that an error names. Of two columns with one name, it is the later. */
export function faultOf(error: Error | null): Cell | null {
  if (!(error instanceof PythonError)) return null;
  const { objects, columns } = table.peek();
  const { object, column } = error.details;
  const cell = {
    row: objects.findIndex((name) => name.trim() === object),
    column: columns.findLastIndex(({ name }) => name.trim() === column),
  };
  return cell.row === HEADING && cell.column === HEADING ? null : cell;
}

function addRow(): void {
  edit(withNewRow(table.value));
  moveTo({ row: last.value.row, column: 0 });
}

function removeRow(): void {
  cutDownTo(deleteRow(table.value, cursor.value.row));
  moveTo(cursor.value, false);
}

/** A condition joins the conditions, and a decision goes at the end. */
function addColumn(role: Role): void {
  const { columns } = asTaken.value;
  const afterConditions = columns.findLastIndex((column) => column.role === "condition") + 1;
  const at = role === "condition" ? afterConditions : columns.length;
  edit(addColumns(table.value, 1, at, role, marks.value?.spell(false) ?? ""));
  moveTo({ row: HEADING, column: at });
}

function Tools() {
  const { row, column } = cursor.value;
  const [object, heading] = [table.value.objects[row], table.value.columns[column]?.name];
  const { past, future } = history.value;
  return (
    <div class="lab-tools">
      <div class="rl-actions">
        <Button onPress={addRow}>{t("lab.add_row")}</Button>
        <Button onPress={() => addColumn("condition")}>{t("lab.add_condition")}</Button>
        <Button onPress={() => addColumn("decision")}>{t("lab.add_decision")}</Button>
        <Button
          icon="reset"
          label={t("lab.undo")}
          onPress={past.length > 0 && (() => timeTravel("past"))}
        />
        <span class="lab-mirrored">
          <Button
            icon="reset"
            label={t("lab.redo")}
            onPress={future.length > 0 && (() => timeTravel("future"))}
          />
        </span>
      </div>
      <div class="rl-actions">
        {heading !== undefined && (
          <>
            <span class="rl-label lab-clipped">{t("lab.column", { column: heading })}</span>
            <ColumnSelect index={column} setting="role" />
            {!task.value.context && <ColumnSelect index={column} setting="type" />}
            <Button look="quiet" onPress={() => cutDownTo(deleteColumn(table.value, column))}>
              {t("lab.delete_column")}
            </Button>
          </>
        )}
        {object !== undefined && (
          <Button look="quiet" label={t("lab.delete_row_named", { object })} onPress={removeRow}>
            {t("lab.delete_row")}
          </Button>
        )}
      </div>
    </div>
  );
}

export function TableEditor({ error }: { error: Error | null }) {
  // On leaving, so that the next table's grid neither starts here nor takes the keyboard.
  useLayoutEffect(() => () => moveTo({ row: 0, column: 0 }, false), []);
  const fault = useMemo(() => faultOf(error), [error]);
  const column = table.value.columns[guessed.value]?.name;
  return (
    <>
      <Grid fault={fault} />
      {column !== undefined && <div class="rl-label">{t("lab.guessed_decision", { column })}</div>}
      {!embedded && <Tools />}
      <div class="rl-label lab-keys" id={KEYS_HINT}>
        {t("lab.keys")}
      </div>
      <EditRemark />
    </>
  );
}
