import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../pieces/Button";
import { Chip } from "../pieces/Chip";
import { download, toFile } from "../pieces/download";
import { ComponentsContext } from "../pieces/Pieces";
import { useAsk, useQuestion } from "../pieces/scene";
import { Failure, Waiting } from "../pieces/Status";
import type { DerivationExportRequest } from "../pieces/types";
import type { AskOptions, Progress } from "../runtime/python";
import { t } from "../wording";
import { print } from "./print";
import { Sheet } from "./Sheet";

const DEPTHS = { main: 1, two: 2, all: null };

export function ExportSheet({ onClose }: { onClose: () => void }) {
  const [ask, question] = [useAsk(), useQuestion()];
  const components = useContext(ComponentsContext);
  const [depth, setDepth] = useState<number | null>(2);
  const [work, setWork] = useState<{ progress?: Progress; failure?: string } | null>(null);
  const closed = useMemo(() => new AbortController(), []);
  useEffect(() => () => closed.abort(), []);

  const busy = work !== null && !work.failure;
  function action(perform: (options: AskOptions) => Promise<void>) {
    const options = {
      signal: closed.signal,
      onProgress: (progress: Progress) => setWork({ progress }),
    };
    const run = () => {
      setWork({});
      perform(options).then(
        () => setWork(null),
        (error: Error) => setWork({ failure: error.message }),
      );
    };
    return !busy && run;
  }
  const save = (format: DerivationExportRequest["format"]) =>
    action(async (options) =>
      download(toFile(await ask({ op: "derivation.export", ...question, depth, format }, options))),
    );
  const printOut = action(async (options) =>
    print(await ask({ op: "derivation.sections", ...question, depth }, options), components),
  );

  return (
    <Sheet title={t("present.export")} onClose={onClose}>
      <div class="rl-choices" role="group" aria-label={t("present.depth.label")}>
        {Object.entries(DEPTHS).map(([name, value]) => (
          <Chip pressed={value === depth} onPress={() => setDepth(value)}>
            {t(`present.depth.${name}`)}
          </Chip>
        ))}
      </div>
      <div class="rl-actions">
        <Button icon="print" look="primary" onPress={printOut}>
          {t("present.print")}
        </Button>
        <Button icon="download" onPress={save("latex")}>
          LaTeX
        </Button>
        <Button icon="download" onPress={save("markdown")}>
          Markdown
        </Button>
      </div>
      {busy && <Waiting progress={work.progress} />}
      <Failure message={work?.failure} />
    </Sheet>
  );
}
