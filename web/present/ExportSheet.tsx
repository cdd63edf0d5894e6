import { useEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../pieces/Button";
import { Chip } from "../pieces/Chip";
import { download, toFile, type SentFile } from "../pieces/download";
import { useAsk, useQuestion } from "../pieces/scene";
import { Failure, Waiting } from "../pieces/Status";
import type { Progress } from "../runtime/python";
import { t } from "../wording";
import { print, type Section } from "./print";
import { Sheet } from "./Sheet";

const DEPTHS = { main: 1, two: 2, all: null };

export function ExportSheet({ onClose }: { onClose: () => void }) {
  const [ask, question] = [useAsk(), useQuestion()];
  const [depth, setDepth] = useState<number | null>(2);
  const [work, setWork] = useState<{ progress?: Progress; failure?: string } | null>(null);
  const closed = useMemo(() => new AbortController(), []);
  useEffect(() => () => closed.abort(), []);

  const busy = work !== null && !work.failure;
  function action<T>(request: { op: string; format?: string }, use: (result: T) => unknown) {
    const options = {
      signal: closed.signal,
      onProgress: (progress: Progress) => setWork({ progress }),
    };
    const run = () => {
      setWork({});
      ask<T>({ ...question, ...request, depth }, options)
        .then(use)
        .then(
          () => setWork(null),
          (error: Error) => setWork({ failure: error.message }),
        );
    };
    return !busy && run;
  }
  const save = (format: string) =>
    action<SentFile>({ op: "derivation.export", format }, (file) => download(toFile(file)));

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
        <Button
          icon="print"
          look="primary"
          onPress={action<Section[]>({ op: "derivation.sections" }, print)}
        >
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
