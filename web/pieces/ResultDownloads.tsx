import { t } from "../wording";
import { toFile } from "./download";
import { plainText, RichText } from "./RichText";
import { SaveButton } from "./SaveButton";
import { useAsk, useQuestion, useView } from "./scene";
import type { PieceOf, ResultRequest } from "./types";
import "./results.css";

const FORMATS = [
  ["csv", "CSV"],
  ["xlsx", "Excel"],
  ["tex", "LaTeX"],
] as const;

/** The piece of `teaching/results.py`: each table of results, in each format. */
export function ResultDownloads({ tables }: PieceOf<"ResultDownloads">) {
  const [ask, question, { view }] = [useAsk(), useQuestion(), useView()];
  const make = async (result: string, format: ResultRequest["format"]) =>
    toFile(await ask({ op: "results.export", ...question, view, result, format }));
  return (
    <details class="rl-details rl-results">
      <summary>{t("pieces.export_results")}</summary>
      <div class="rl-pieces">
        {tables.map(([result, title]) => (
          <div class="rl-actions" role="group" aria-label={plainText(title)} key={result}>
            <RichText as="span" class="rl-label" text={title} still />
            {FORMATS.map(([format, label]) => (
              <SaveButton make={() => make(result, format)}>{label}</SaveButton>
            ))}
          </div>
        ))}
      </div>
    </details>
  );
}
