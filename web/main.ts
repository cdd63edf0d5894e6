// On every page. Each web/<name>/mount.tsx is bundled apart, and borrows the modules below.
import * as signals from "@preact/signals";
import * as preact from "preact";
import * as hooks from "preact/hooks";
import * as jsxRuntime from "preact/jsx-runtime";
import { rememberLanguage } from "./course/language.ts";
import "./runtime/notice.css";
import { setUpOffline } from "./runtime/offline.ts";
import * as python from "./runtime/python.ts";
import { TroubleNotice } from "./runtime/notice.tsx";
import { setUpSearch } from "./shell/SearchDialog.tsx";
import { mendTheme } from "./shell/theme.ts";
import * as wording from "./wording.ts";

const shared = {
  preact,
  "preact/hooks": hooks,
  "preact/jsx-runtime": jsxRuntime,
  "@preact/signals": signals,
  python,
  wording,
};

function mountAll(name: string, mount: (element: HTMLElement, data: unknown) => void): void {
  for (const element of document.querySelectorAll<HTMLElement>(`[data-widget="${name}"]`)) {
    try {
      const data: unknown = JSON.parse(element.querySelector("script")?.textContent ?? "null");
      element.replaceChildren();
      mount(element, data);
    } catch (error) {
      // One broken figure must not take the rest of the lesson with it.
      reportError(error);
    }
  }
}

// The workbench needs Python soon, so the download does not wait for its script and first drawing.
if (document.querySelector('[data-widget="lab"]')) python.warmUp();
Object.assign(globalThis, { reductlab: { shared, mountAll } });
preact.render(
  preact.h(TroubleNotice, {}),
  document.body.appendChild(document.createElement("div")),
);
rememberLanguage();
setUpSearch();
mendTheme();
setUpOffline();
