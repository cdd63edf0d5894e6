import { useEffect, useState } from "preact/hooks";
import { Button } from "../../blocks";
import { Failure } from "../../blocks/Status";
import { t } from "../../wording";
import { linkHash } from "../link";
import { settings, task, work } from "../session";
import { Field } from "./Fields";

function Copyable({ label, text }: { label: string; text: string }) {
  const [copied, setCopied] = useState(false);
  // A page served by plain http has no clipboard, and its user copies the selected text.
  const copy = () =>
    void navigator.clipboard.writeText(text).then(
      () => setCopied(true),
      () => undefined,
    );
  return (
    <div class="lab-fields lab-copyable">
      <Field label={label}>
        {(id) => (
          <input id={id} readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
        )}
      </Field>
      {isSecureContext && (
        <Button onPress={copy}>{t(copied ? "lab.share.copied" : "lab.share.copy")}</Button>
      )}
    </div>
  );
}

export function Share() {
  const [link, setLink] = useState<string | null>("");
  useEffect(() => {
    const { title, table } = work.value!;
    void linkHash({ title, table, task: task.value.name, ...settings.value }).then((hash) =>
      setLink(hash && new URL(`#${hash}`, location.href).href),
    );
  }, []);

  if (link === null) return <Failure message={t("lab.link_too_long")} />;
  if (!link) return null;
  const frame = `<iframe src="${link.replaceAll("&", "&amp;")}&amp;embed=1" title="Reduct Lab" width="100%" height="640"></iframe>`;
  return (
    <>
      <div>{t("lab.share.about")}</div>
      <Copyable label={t("lab.share.link")} text={link} />
      <Copyable label={t("lab.share.embed")} text={frame} />
    </>
  );
}
