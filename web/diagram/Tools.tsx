import { useState } from "preact/hooks";
import { Button } from "../pieces/Button";
import { t } from "../wording";
import type { Arrangement } from "./arrangement";
import { Exports } from "./Exports";
import type { Gestures } from "./gestures";
import type { DiagramPiece } from "./types";

const ZOOM_STEP = 1.5;

interface Props {
  piece: DiagramPiece;
  arrangement: Arrangement;
  gestures: Gestures;
  helpId: string;
}

/** Zoom is always at hand, and the rest is one press away. */
export function Tools({ piece, arrangement, gestures, helpId }: Props) {
  const [open, setOpen] = useState(false);
  const fillScreen = () => {
    setOpen(false);
    const figure = gestures.svg.current!.closest("figure")!;
    void (document.fullscreenElement === figure
      ? document.exitFullscreen()
      : figure.requestFullscreen());
  };
  const tool = (name: string, sign: string, onClick: () => void, expanded?: boolean) => (
    <button
      type="button"
      class="rl-button"
      data-look="quiet"
      aria-label={t(`diagram.tool.${name}`)}
      title={t(`diagram.tool.${name}`)}
      aria-expanded={expanded}
      onClick={onClick}
    >
      <svg class="rl-icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d={sign} />
      </svg>
    </button>
  );
  return (
    <div class="rl-diagram-tools">
      <div class="rl-diagram-bar">
        {tool("zoom_out", "M6 12h12", () => gestures.zoomBy(1 / ZOOM_STEP))}
        {tool("zoom_in", "M6 12h12M12 6v12", () => gestures.zoomBy(ZOOM_STEP))}
        {tool("fit", "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", gestures.fit)}
        {tool("more", "M4 12h2m5 0h2m5 0h2", () => setOpen(!open), open)}
      </div>
      <div class="rl-diagram-more" hidden={!open}>
        {piece.sizes.length > 0 && (
          <div class="rl-actions">
            {["full", "reduced"].map((mode) => (
              <Button pressed={arrangement.mode === mode} onPress={() => arrangement.setMode(mode)}>
                {t(`diagram.labels.${mode}`)}
              </Button>
            ))}
          </div>
        )}
        <div class="rl-actions">
          <Button icon="reset" onPress={arrangement.restore}>
            {t("diagram.tool.restore")}
          </Button>
          {document.fullscreenEnabled && (
            <Button icon="present" onPress={fillScreen}>
              {t("diagram.tool.full_screen")}
            </Button>
          )}
        </div>
        <div class="rl-actions">{open && <Exports piece={piece} />}</div>
        <p id={helpId}>{t("diagram.help")}</p>
      </div>
    </div>
  );
}
