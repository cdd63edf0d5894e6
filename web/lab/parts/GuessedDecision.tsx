import { plainText, type Rich } from "../../blocks";
import { t } from "../../wording";
import { table } from "../session";

/** The `Roles` block. The grid shows the roles, except for a decision that the task had to guess. */
export function GuessedDecision({ rows }: { rows: [Rich, Rich][] }) {
  const [, , decision] = rows;
  if (!decision || table.value.columns.some(({ role }) => role === "decision")) return null;
  return (
    <div class="rl-paragraph" data-mood="quiet">
      {t("lab.guessed_decision", { column: plainText(decision[1]) })}
    </div>
  );
}
