import { t } from "../wording.ts";
import { retry, trouble, waiting } from "./python.ts";

/** The most that is shown of the browser's own words. The console has all of them. */
const LONGEST_DETAIL = 200;

/** Names the cause and offers a retry, whenever a request waits for a Python that did not start. */
export function TroubleNotice() {
  if (!trouble.value || waiting.value === 0) return null;
  const { cause, trace = "" } = trouble.value;
  return (
    <div class="python-notice" role="alert" data-cause={cause}>
      <p>
        {t(`runtime.cause.${cause}`)} {t("runtime.safe")}
        <small lang="en">{trace.trim().split("\n").at(-1)!.slice(0, LONGEST_DETAIL)}</small>
      </p>
      <button type="button" onClick={retry}>
        {t("runtime.retry")}
      </button>
    </div>
  );
}
