import { signal } from "@preact/signals";
import { render } from "preact";
import type { Passage } from "../generated/python.ts";
import { assetUrl, loadPayload } from "../runtime/assets.ts";
import { t } from "../wording.ts";
import "./search.css";
import { excerpt, find, patternsFor } from "./search.ts";

const SHOWN = 30;

const query = signal("");
const index = signal<Passage[] | "absent" | "loading" | "failed">("absent");

function Marked({ text, patterns }: { text: string; patterns: RegExp[] }) {
  const any = new RegExp(`(${patterns.map(({ source }) => source).join("|")})`, "iu");
  return <>{text.split(any).map((part, at) => (at % 2 ? <mark>{part}</mark> : part))}</>;
}

function Results({ close }: { close(): void }) {
  const patterns = patternsFor(query.value);
  const passages = index.value;
  const ready = typeof passages !== "string" && patterns.length > 0;
  const found = ready ? find(passages, patterns) : [];
  const summary = found.length ? t("site.searchFound", { n: found.length }) : t("site.searchNone");
  return (
    <>
      <p role="status">{passages === "failed" ? t("site.searchFailed") : ready && summary}</p>
      <ol>
        {found.slice(0, SHOWN).map(({ url, page, heading, text }) => (
          <li>
            <a href={assetUrl(`../${url}`)} onClick={close}>
              <strong>
                <Marked text={heading} patterns={patterns} />
              </strong>
              {page !== heading && <small>{page}</small>}
              <span>
                <Marked text={excerpt(text, patterns[0]!)} patterns={patterns} />
              </span>
            </a>
          </li>
        ))}
      </ol>
    </>
  );
}

export function setUpSearch(): void {
  const button = document.querySelector<HTMLElement>("[data-search]")!;
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.className = "site-search";
  dialog.setAttribute("aria-label", t("site.search"));
  const close = () => dialog.close();

  async function load(): Promise<void> {
    if (index.value !== "absent" && index.value !== "failed") return;
    index.value = "loading";
    index.value = await loadPayload<Passage[]>(button.dataset.search!).catch(
      () => "failed" as const,
    );
  }

  function handleKey(event: KeyboardEvent): void {
    // Keys typed here are not for a stepper or for the theme's shortcuts.
    event.stopPropagation();
    // Left alone, the first Escape would only empty the box.
    if (event.key === "Escape" && !event.isComposing) close();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || event.isComposing) return;
    event.preventDefault();
    const stops = [...dialog.querySelectorAll<HTMLElement>("input, a")];
    stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
  }

  function openBest(event: Event): void {
    event.preventDefault();
    dialog.querySelector("a")?.click();
  }

  dialog.onkeydown = handleKey;
  dialog.onclick = (event) => void (event.target === dialog && close());
  button.onclick = () => {
    render(
      <div>
        <form role="search" onSubmit={openBest}>
          <input
            type="search"
            aria-label={t("site.search")}
            placeholder={t("site.searchHint")}
            onInput={(event) => {
              query.value = event.currentTarget.value;
              void load();
            }}
          />
          <button type="button" onClick={close}>
            {t("site.close")}
          </button>
        </form>
        <Results close={close} />
      </div>,
      dialog,
    );
    dialog.showModal();
    void load();
  };
}
