import { t } from "../../wording";
import { byPaper, catalogue } from "../catalogue";
import { openExample } from "../opening";
import type { Closable } from "./Fields";

export function Examples({ onClose }: Closable) {
  const choose = (name: string) => {
    onClose();
    void openExample(name);
  };
  return (
    <>
      {byPaper(catalogue.examples, (example) => example.task).map(([paper, examples]) => (
        <section aria-label={t(`lab.paper.${paper}`)}>
          <div class="rl-label">{t(`lab.paper.${paper}`)}</div>
          {examples.map(({ name, title, story }) => (
            <div class="lab-entry">
              <button type="button" onClick={() => choose(name)}>
                <strong>{title}</strong> <span>{story}</span>
              </button>
            </div>
          ))}
        </section>
      ))}
    </>
  );
}
