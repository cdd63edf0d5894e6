import { useState } from "preact/hooks";
import { Button, type IconName } from "../pieces/Button";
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
  const tool = (icon: IconName, onPress: () => void, expanded?: boolean) => (
    <Button {...{ icon, onPress, expanded }} look="quiet" label={t(`diagram.tool.${icon}`)} />
  );
  return (
    <div class="rl-diagram-tools">
      <div class="rl-diagram-bar">
        {tool("zoom_out", () => gestures.zoomBy(1 / ZOOM_STEP))}
        {tool("zoom_in", () => gestures.zoomBy(ZOOM_STEP))}
        {tool("fit", gestures.fit)}
        {tool("more", () => setOpen(!open), open)}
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
