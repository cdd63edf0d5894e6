import { Button } from "../../blocks";
import { Failure, Waiting } from "../../blocks/Status";
import { t } from "../../wording";
import { chore, endChore } from "../chore";
import { source } from "../reading";
import { current, notice, saving } from "../work/library";
import { focusBench } from "./focus";

export function Notices() {
  const unsaved = saving.value === "full" || saving.value === "off";
  return (
    <div class="lab-notices" role="status">
      {unsaved && (
        <div class="rl-paragraph" data-mood="warning">
          {t(`lab.storage.${saving.value}`)}
        </div>
      )}
      {notice.value && (
        <div class="rl-paragraph lab-dismissable" data-mood="warning">
          {notice.value}
          <Button
            icon="close"
            look="quiet"
            label={t("lab.close")}
            onPress={() => (notice.value = "")}
          />
        </div>
      )}
    </div>
  );
}

function giveUp(): void {
  endChore();
  focusBench();
  if (!source.peek()?.read) source.value = null;
}

export function ChoreStatus() {
  if (!chore.value) return null;
  const { error } = chore.value;
  const back = current.value ? giveUp : undefined;
  return (
    <div class="rl-actions">
      {error ? <Failure message={error.message} /> : <Waiting onCancel={back} />}
      {error && back && <Button onPress={back}>{t("lab.back_to_table")}</Button>}
    </div>
  );
}
