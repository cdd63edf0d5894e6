import { useState } from "preact/hooks";
import { encode } from "uqr";
import { Button } from "../pieces/Button";
import { useView } from "../pieces/scene";
import { Failure } from "../pieces/Status";
import type { Path } from "../stepper/path";
import { t } from "../wording";
import { isPrivate, labAt, localLab, publicAddress, setPublicAddress, useLabLink } from "./link";
import { Sheet } from "./Sheet";

/** In bytes: the largest QR code, at the lowest error correction. */
const QR_CAPACITY = 2953;

function QrCode({ link }: { link: string }) {
  const { data, size } = encode(link, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="rl-qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("present.qr")}>
      <path d={squares.join("")} />
    </svg>
  );
}

function Copyable({ label, text }: { label: string; text: string }) {
  const [copied, setCopied] = useState("");
  // Plain HTTP has no clipboard, and a browser may refuse: the text can still be selected.
  const copy = () =>
    void navigator.clipboard.writeText(text).then(
      () => setCopied(text),
      () => {},
    );
  return (
    <div class="rl-copyable">
      <label class="rl-field">
        <span class="rl-label">{label}</span>
        <input readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
      </label>
      {isSecureContext && (
        <Button onPress={copy}>{t(copied === text ? "present.copied" : "present.copy")}</Button>
      )}
    </div>
  );
}

function embedding(link: string): string {
  const frame = document.createElement("iframe");
  const attributes = { src: `${link}&embed=1`, title: t("stepper.name"), allow: "fullscreen" };
  for (const entry of Object.entries({ ...attributes, width: "100%", height: "640" })) {
    frame.setAttribute(...entry);
  }
  return frame.outerHTML;
}

interface Props {
  step: Path;
  /** The table's name. */
  title?: string;
  onClose: () => void;
}

export function LinkSheet({ step, title, onClose }: Props) {
  const address = publicAddress.value;
  const lab = address.trim() ? labAt(address) : null;
  const link = useLabLink({ step, title, view: useView().view }, lab ?? localLab);
  const obstacle =
    (link === null && t("present.too_long_for_link")) ||
    (isPrivate && !lab && t("present.private")) ||
    (link && link.length > QR_CAPACITY && t("present.too_long_for_qr"));
  return (
    <Sheet title={t("present.link")} onClose={onClose}>
      <div class="rl-link">
        {link && !obstacle && <QrCode link={link} />}
        <div class="rl-pieces">
          {obstacle && (
            <div class="rl-paragraph" data-mood="warning">
              {obstacle}
            </div>
          )}
          <label class="rl-field">
            <span class="rl-label">{t("present.address")}</span>
            <input
              inputMode="url"
              placeholder="https://example.org/reductlab/"
              value={address}
              onInput={(event) => setPublicAddress(event.currentTarget.value)}
            />
          </label>
          {address.trim() && !lab && <Failure message={t("present.bad_address")} />}
          {link && <Copyable label={t("present.link_field")} text={link} />}
          {link && <Copyable label={t("present.embed")} text={embedding(link)} />}
        </div>
      </div>
    </Sheet>
  );
}
