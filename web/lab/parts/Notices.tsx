import { Button } from "../../pieces";
import { Failure, Waiting } from "../../pieces/Status";
import { t } from "../../wording";
import { chore, endChore } from "../chore";
import { cursor, moveTo } from "../grid/cursor";
import { source } from "../reading";
import { remark, type Remark } from "../remark";
import { change } from "../session";
import { current, isSaved, notice, saving } from "../work/library";
import { focusBench } from "./focus";

function Message({ text, offer, onClose }: Remark & { onClose?: () => void }) {
  return (
    <div class="rl-paragraph lab-dismissable" data-mood="warning">
      <div>
        {text} {offer && <Button onPress={offer.apply}>{offer.label}</Button>}
      </div>
      {onClose && <Button icon="close" look="quiet" label={t("lab.close")} onPress={onClose} />}
    </div>
  );
}

function storeAgain(): void {
  focusBench();
  change({}, "choice");
}

export function Notices() {
  const state = saving.value;
  const again = { label: t("lab.mine.restore"), apply: storeAgain };
  return (
    <div class="lab-notices" role="status">
      {!isSaved(state) && (
        <Message text={t(`lab.storage.${state}`)} offer={state === "gone" ? again : undefined} />
      )}
      {notice.value && <Message text={notice.value} onClose={() => (notice.value = "")} />}
    </div>
  );
}

export function EditRemark() {
  const close = () => {
    remark.value = null;
    moveTo(cursor.value);
  };
  const { text, offer } = remark.value ?? {};
  const closing = offer && { ...offer, apply: () => (close(), offer.apply()) };
  return (
    <div class="lab-notices" role="status">
      {text && <Message text={text} offer={closing} onClose={close} />}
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
  const { error, opens } = chore.value;
  const back = current.value ? giveUp : undefined;
  const progress = opens ? { text: t("lab.opening"), done: 0, total: null } : undefined;
  return (
    <div class="rl-actions">
      {error ? (
        <Failure message={error.message} />
      ) : (
        <Waiting progress={progress} onCancel={back} />
      )}
      {error && back && <Button onPress={back}>{t("lab.back_to_table")}</Button>}
    </div>
  );
}
