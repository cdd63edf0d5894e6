import { Button } from "../../pieces";
import { PythonError } from "../../runtime/python";
import { t } from "../../wording";
import { answersTo, askPython, type Answer } from "../asking";
import { catalogue } from "../catalogue";
import { doChore } from "../chore";
import { last, moveTo } from "../grid/cursor";
import { scaled } from "../reading";
import { edit, showNew, table, work, workOn } from "../session";
import { chooseTask } from "../settings";
import type { TableDocument } from "../table/document";
import { withColumn } from "../table/edits";
import { Marks } from "../table/marks";
import { focusBench } from "./focus";
import { faultOf } from "./TableEditor";

type Remedy = [label: string, apply: () => void];

/** The scaled table is a new one, so that the many-valued one stays among my tables. */
function scale(kind: string): void {
  const fresh = workOn(t("lab.scaled_title", { title: work.value?.title ?? "" }));
  void doChore(
    false,
    (signal) => scaled(table.value, kind, signal),
    (result) => showNew({ ...fresh, table: result.table }),
  );
}

/** The answer is written into the table, and so is saved and shared with it. */
function settle({ options }: Answer): void {
  const request = { op: "tables.answer", table: table.value, options };
  void doChore(false, (signal) => askPython<TableDocument>(request, { signal }), edit);
}

/** What settles the option that an error names, in place of the command's flag. */
function remediesFor(option: unknown): Remedy[] {
  const rough: Remedy = [t("lab.use_rough"), () => chooseTask("rough-reducts")];
  if (option === "scale") {
    const remedies = catalogue.scales.map((kind): Remedy => [
      t(`lab.scale.${kind}`),
      () => scale(kind),
    ]);
    return [...remedies, rough];
  }
  const { column } = last.value;
  const name = table.value.columns[column]?.name;
  if (option !== "decision" || name === undefined) return [];
  return [
    [
      t("lab.make_decision", { column: name }),
      () => edit(withColumn(table.value, column, { role: "decision" })),
    ],
    [t("lab.use_lattice"), () => chooseTask("fca-lattice")],
    rough,
  ];
}

export function Remedies({ error, onRetry }: { error: Error; onRetry: () => void }) {
  if (!(error instanceof PythonError)) return null;
  const remedies = remediesFor(error.details.option);
  for (const answer of answersTo(error)) remedies.push([answer.label, () => settle(answer)]);
  const cell = faultOf(error);
  if (cell) remedies.unshift([t("lab.show_cell"), () => moveTo(cell)]);
  // A context leaves "no" empty, which a decision table takes for a missing value.
  const filled = error.key === "tables.missing_decision" && new Marks(table.value).filledIn();
  if (filled) remedies.push([t("lab.fill_blanks"), () => edit(filled)]);
  if (error.key.startsWith("runtime.")) remedies.push([t("lab.try_again"), onRetry]);
  return (
    <div class="lab-remedies rl-pieces">
      {error.details.option === "scale" && <div>{t("lab.scale.about")}</div>}
      {error.details.option === "decision" && <div>{t("lab.how_to_decide")}</div>}
      <div class="rl-actions">
        {remedies.map(([label, apply]) => (
          <Button onPress={() => (focusBench(), apply())}>{label}</Button>
        ))}
      </div>
    </div>
  );
}
