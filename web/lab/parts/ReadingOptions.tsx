import { PythonError } from "../../runtime/python";
import { t } from "../../wording";
import { catalogue } from "../catalogue";
import { chore } from "../chore";
import { openSource, type Source } from "../reading";
import { Field, Select, worded, type Choice } from "./Fields";

const ENCODINGS = ["utf-8", "utf-16", "gb18030", "big5", "cp1252"];
const SELF_DESCRIBING = ["arff", "cxt", "cex"];
const DELIMITED = ["csv", "tsv", "data"];
const DELIMITERS = ["comma", "semicolon", "tab", "space"];
/** A names column further right than this is chosen in the command. */
const NAME_CANDIDATES = 200;

const verbatim = (values: string[]) => values.map((value) => ({ value, label: value }));

/** The usual options of the command, and whichever other an error asks for or has asked for. */
export function ReadingOptions({ from }: { from: Source }) {
  const error = chore.value?.error;
  const details = error instanceof PythonError ? error.details : {};
  const asked = typeof details.option === "string" ? details.option.replace("_", "-") : "";
  const sheets =
    typeof details.choices === "string" && asked === "sheet"
      ? details.choices.split("\n")
      : from.read?.sheets;
  const { names, columns = [] } = from.read?.table ?? {};
  const headings = [
    ...(names ? [names] : []),
    ...columns.slice(0, NAME_CANDIDATES).map(({ name }) => name),
  ];

  const fields: Record<string, Choice[]> = {
    names: [...worded("lab.reading.names", ["none"]), ...verbatim(headings)],
  };
  const format = from.read?.format ?? "csv";
  if (!SELF_DESCRIBING.includes(format))
    fields.header = worded("lab.reading.header", ["true", "false"]);
  if (DELIMITED.includes(format)) fields.delimiter = worded("lab.reading.delimiter", DELIMITERS);
  if (typeof from.content !== "string" && format !== "xlsx")
    fields.encoding = worded("lab.reading.encoding", ENCODINGS);
  if (sheets && sheets.length > 1) fields.sheet = verbatim(sheets);
  for (const option of ["case", "decimal", "empty-rows"]) {
    if (option !== asked && !(option in from.options)) continue;
    fields[option] = worded(`lab.reading.${option}`, catalogue.reading[option] ?? []);
  }

  const reread = (option: string, value: string) => {
    const chosen = Object.entries({ ...from.options, [option]: value });
    void openSource({ ...from, options: Object.fromEntries(chosen.filter(([, text]) => text)) });
  };
  return (
    <div class="lab-fields">
      {Object.entries(fields).map(([option, choices]) => (
        <div key={option} data-asked={option === asked}>
          <Field label={t(`lab.reading.${option}.label`)}>
            {(id) => (
              <Select
                id={id}
                value={from.options[option] ?? ""}
                choices={[{ value: "", label: t("lab.automatic") }, ...choices]}
                onChange={(value) => reread(option, value)}
              />
            )}
          </Field>
        </div>
      ))}
    </div>
  );
}
