import { useEffect, useState } from "preact/hooks";
import { Button } from "../../pieces";
import { ignoreRepeats } from "../../pieces/repeats";
import { language, t } from "../../wording";
import { openLastTable } from "../address";
import { EXAMPLE, openSaved } from "../opening";
import { allSummaries, current, DAYS_KEPT, eraseDeleted, setDeleted } from "../work/library";
import { persistent } from "../work/persistence";
import type { Summary } from "../work/store";
import type { Closable } from "./Fields";

const when = new Intl.DateTimeFormat(language === "en" ? "en-GB" : language, {
  dateStyle: "medium",
  timeStyle: "short",
});

function Bin({ onErase }: { onErase: () => void }) {
  const [sure, setSure] = useState(false);
  return (
    <div class="rl-actions lab-divided">
      <span class="rl-label">{t("lab.mine.kept", { days: DAYS_KEPT })}</span>
      <Button look={sure ? "primary" : "quiet"} onPress={sure ? onErase : () => setSure(true)}>
        {t(sure ? "lab.mine.confirm" : "lab.mine.erase")}
      </Button>
    </div>
  );
}

export function MyTables({ onClose }: Closable) {
  const [tables, setTables] = useState<Summary[] | null>(null);
  const [openAtFirst] = useState(current.peek()?.id);
  const load = async () => {
    const mine = (await allSummaries()).filter(({ origin }) => !origin?.startsWith(EXAMPLE));
    setTables(mine.sort((a, b) => Math.sign(a.deleted) - Math.sign(b.deleted)));
  };
  useEffect(() => void load(), []);

  // A row keeps its place, so that Restore stands where Delete stood.
  const mark = async (id: string, deleted: boolean) => {
    await setDeleted(id, deleted);
    setTables((all) =>
      all!.map((each) => (each.id === id ? { ...each, deleted: +deleted } : each)),
    );
    if (deleted && id === current.peek()?.id) await openLastTable();
    else if (!deleted && id === openAtFirst) await openSaved(id);
  };
  const choose = async ({ id, deleted }: Summary) => {
    onClose();
    if (deleted) await setDeleted(id, false);
    await openSaved(id);
  };

  const row = (summary: Summary) => {
    const { id, objects, columns, saved, deleted } = summary;
    const title = summary.title || t("lab.untitled");
    const action = deleted ? "restore" : "delete";
    const facts = t("lab.mine.facts", { objects, columns, time: when.format(saved) });
    return (
      <div class="lab-entry" key={id}>
        <button type="button" onClick={() => void choose(summary)}>
          {deleted ? <del>{title}</del> : <strong>{title}</strong>} <span>{facts}</span>
        </button>
        {!deleted && id === current.value?.id && (
          <span class="rl-label">{t("lab.mine.current")}</span>
        )}
        <Button
          look="quiet"
          label={t(`lab.mine.${action}_named`, { title })}
          onPress={() => void mark(id, !deleted)}
        >
          {t(`lab.mine.${action}`)}
        </Button>
      </div>
    );
  };
  const safety = persistent.value ? "lab.mine.persistent" : "lab.mine.evictable";
  return (
    <div class="rl-pieces" onClick={ignoreRepeats}>
      <div class="rl-label">{t(tables?.length === 0 ? "lab.mine.none" : safety)}</div>
      <div>{tables?.map(row)}</div>
      {tables?.some(({ deleted }) => deleted) && (
        <Bin onErase={() => void eraseDeleted().then(load)} />
      )}
    </div>
  );
}
