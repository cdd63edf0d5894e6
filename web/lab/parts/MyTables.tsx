import { useEffect, useState } from "preact/hooks";
import { Button } from "../../blocks";
import { language, t } from "../../wording";
import { EXAMPLE, openSaved } from "../opening";
import { current, remove, summaries } from "../work/library";
import type { Summary } from "../work/store";
import type { Closable } from "./Fields";

const when = new Intl.DateTimeFormat(language === "en" ? "en-GB" : language, {
  dateStyle: "medium",
  timeStyle: "short",
});

export function MyTables({ onClose }: Closable) {
  const [tables, setTables] = useState<Summary[] | null>(null);
  const [doomed, setDoomed] = useState("");
  const load = async () => {
    setTables((await summaries()).filter(({ origin }) => !origin?.startsWith(EXAMPLE)));
  };
  useEffect(() => void load(), []);
  const choose = (id: string) => {
    onClose();
    void openSaved(id);
  };

  const action = ({ id, title }: Summary) => {
    if (id === current.value?.id) return <span class="rl-label">{t("lab.mine.current")}</span>;
    const sure = id === doomed;
    return (
      <Button
        look={sure ? "primary" : "quiet"}
        label={t(sure ? "lab.mine.confirm_named" : "lab.mine.delete_named", { title })}
        onPress={() => (sure ? void remove(id).then(load) : setDoomed(id))}
      >
        {t(sure ? "lab.mine.confirm" : "lab.mine.delete")}
      </Button>
    );
  };
  return (
    <>
      <div class="rl-label">{t(tables?.length === 0 ? "lab.mine.none" : "lab.mine.where")}</div>
      <div>
        {tables?.map((summary) => {
          const { id, title, objects, columns, saved } = summary;
          return (
            <div class="lab-entry" key={id}>
              <button type="button" onClick={() => choose(id)}>
                <strong>{title || t("lab.untitled")}</strong>{" "}
                <span>{t("lab.mine.facts", { objects, columns, time: when.format(saved) })}</span>
              </button>
              {action(summary)}
            </div>
          );
        })}
      </div>
    </>
  );
}
