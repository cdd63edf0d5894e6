import { READING_CHOICES } from "../../generated/constants";
import { PythonError } from "../../runtime/python";
import { t } from "../../wording";
import { answersTo } from "../asking";
import { chore } from "../chore";
import { openSource, optionsOf, type Source } from "../reading";
import { Field, Select, worded, type Choice } from "./Fields";

const ENCODINGS = ["utf-8", "utf-16", "gb18030", "cp950", "cp1252"];
const BINARY = ["xlsx", "xls", "ods", "mat"];
const FREE_FORM = ["csv", "tsv", "data", "xlsx", "xls", "ods", "md", "tex", "pairs"];
const DELIMITED = ["csv", "tsv", "data", "pairs", "fimi"];
const SHEET_LAYOUTS = ["pairs", "orange"];
const TEXT_FORMATS = [
  "csv",
  "fimi",
  ...SHEET_LAYOUTS,
  "keel",
  "rseslib",
  "arff",
  "cxt",
  "md",
  "tex",
];
const DELIMITERS = ["comma", "semicolon", "tab", "space"];
/** A names column further right than this is chosen in the command. */
const NAME_CANDIDATES = 200;

const verbatim = (values: string[]) => values.map((value) => ({ value, label: value }));

/** The usual options of the command. One that an error names is marked, unless buttons settle it. */
export function ReadingOptions({ from }: { from: Source }) {
  const error = chore.value?.error;
  const asked = error instanceof PythonError && !answersTo(error).length && error.details.option;
  const sheets = from.read?.sheets;
  const inForce = optionsOf(from);
  const chosen = inForce.names === "none" ? null : inForce.names?.toString();
  const { names = chosen, columns = [] } = from.read?.table ?? {};
  const headings = [
    ...(names ? [names] : []),
    ...columns.slice(0, NAME_CANDIDATES).map(({ name }) => name),
  ];

  const fields: Record<string, Choice[]> = {
    names: [...worded("reading.names", ["none"]), ...verbatim(headings)],
  };
  const format = from.read?.format ?? "csv";
  if (format !== "mat")
    fields.format = worded(
      "reading.format",
      BINARY.includes(format) ? SHEET_LAYOUTS : TEXT_FORMATS,
    );
  if (FREE_FORM.includes(format)) {
    fields.header = worded("reading.header", ["true", "false"]);
    fields.decimal = worded("reading.decimal", READING_CHOICES.decimal);
  }
  if (DELIMITED.includes(format)) fields.delimiter = worded("reading.delimiter", DELIMITERS);
  if (typeof from.content !== "string" && !BINARY.includes(format))
    fields.encoding = worded("reading.encoding", ENCODINGS);
  if (sheets && sheets.length > 1) fields.sheet = verbatim(sheets);

  const reread = (option: string, value: string) => {
    const given = Object.entries({ ...from.options, [option]: value });
    const options = Object.fromEntries(given.filter(([, text]) => text));
    const answers = from.answers?.filter((answer) => !(option in answer.options));
    void openSource({ ...from, options, answers });
  };
  return (
    <div class="lab-fields">
      {Object.entries(fields).map(([option, choices]) => (
        <div key={option} data-asked={option === asked}>
          <Field label={t(`reading.${option}.label`)}>
            {(id) => (
              <Select
                id={id}
                value={String(inForce[option] ?? "")}
                choices={[{ value: "", label: t("lab.automatic") }, ...choices]}
                onChange={(value) => reread(option, value)}
              />
            )}
          </Field>
        </div>
      ))}
      <Field label={t("reading.missing")} help={t("reading.missing_help")}>
        {(id) => (
          <input
            id={id}
            key={String(inForce.missing)}
            size={10}
            defaultValue={String(inForce.missing ?? "")}
            onChange={(event) => reread("missing", event.currentTarget.value)}
          />
        )}
      </Field>
    </div>
  );
}
