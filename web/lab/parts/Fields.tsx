import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { t } from "../../wording";
import { asTaken, edit, guessed, table } from "../session";
import { ROLES, TYPES, type Column } from "../../table/document";
import { withColumn } from "../../table/edits";

export interface Choice {
  value: string;
  label: string;
}

export function Field({ label, help, children }: FieldProps) {
  const id = useId();
  return (
    <div class="lab-field" title={help}>
      <label for={id}>{label}</label>
      {children(id)}
      {help && <span class="lab-help">{help}</span>}
    </div>
  );
}

interface FieldProps {
  label: string;
  help?: string;
  children: (id: string) => ComponentChildren;
}

interface SelectProps {
  id?: string;
  label?: string;
  value: string;
  choices: readonly Choice[];
  onChange: (value: string) => void;
}

export function Select({ id, label, value, choices, onChange }: SelectProps) {
  return (
    <select
      id={id}
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value)}
    >
      {choices.map((choice) => (
        <option value={choice.value}>{choice.label}</option>
      ))}
    </select>
  );
}

/** Choices whose labels are the wording under `key`. */
export function worded(key: string, values: readonly string[]): Choice[] {
  return values.map((value) => ({ value, label: t(`${key}.${value}`) }));
}

/** Sets the role or the type of the table's column at `index`. */
export function ColumnSelect({ index, setting }: { index: number; setting: "role" | "type" }) {
  const column = asTaken.value.columns[index];
  if (!column) return null;
  // A guessed decision becomes a condition only when another column is marked.
  const roles = ROLES.filter((role) => role !== "condition" || index !== guessed.value);
  return (
    <Select
      label={t(`lab.${setting}_of`, { column: column.name })}
      value={column[setting]}
      choices={worded(`lab.${setting}`, setting === "role" ? roles : TYPES)}
      onChange={(value) =>
        edit(withColumn(table.value, index, { [setting]: value } as Partial<Column>))
      }
    />
  );
}

export interface Closable {
  onClose: () => void;
}
