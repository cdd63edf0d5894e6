import { bySubject, catalogue } from "../catalogue";
import { openExample } from "../opening";
import type { Closable } from "./Fields";

export function Examples({ onClose }: Closable) {
  const choose = (name: string) => {
    onClose();
    void openExample(name);
  };
  return (
    <>
      {bySubject(catalogue.examples, (example) => example.task).map(([heading, examples]) => (
        <section aria-label={heading}>
          <div class="rl-label">{heading}</div>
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
