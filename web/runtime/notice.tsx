import { render } from "preact";
import { t } from "../wording.ts";
import "./notice.css";
import { retry, status, waiting } from "./python.ts";

function Notice() {
  if (status.value !== "failed" || waiting.value === 0) return null;
  return (
    <div class="python-notice" role="alert">
      <p>{t("runtime.failed")}</p>
      <button type="button" onClick={retry}>
        {t("runtime.retry")}
      </button>
    </div>
  );
}

/** Offers a retry whenever a request waits for a Python that could not be loaded. */
export function showFailures(): void {
  render(<Notice />, document.body.appendChild(document.createElement("div")));
}
