import { useLayoutEffect, useRef } from "preact/hooks";
import { plainText, RichText } from "../../pieces/RichText";
import { useView } from "../../pieces/scene";
import type { PieceOf } from "../../pieces/types";
import "./heat.css";

/** The numbered heat map beside it opens the same calculations from the keyboard. */
export function HeatPicture({ caption, pixels, positions, address }: PieceOf<"HeatPicture">) {
  const ref = useRef<HTMLCanvasElement>(null);
  const { merge } = useView();
  const size = positions.length;

  // Only the opacity varies, so one colour serves the light and the dark page.
  useLayoutEffect(() => {
    const [bytes, image] = [atob(pixels), new ImageData(size, size)];
    for (let cell = 0; cell < bytes.length; cell++) {
      image.data.set([66, 122, 214, bytes.charCodeAt(cell)], 4 * cell);
    }
    ref.current?.getContext("2d")?.putImageData(image, 0, 0);
  }, [pixels, size]);

  function open({ offsetX, offsetY, currentTarget }: MouseEvent) {
    const side = (currentTarget as HTMLElement).clientWidth;
    const pair = [offsetY, offsetX].map((at) => positions[Math.floor((at / side) * size)] ?? 0);
    merge({ open: [address, ...pair.map((row) => row.toString(16))].join(" "), open_page: null });
  }

  return (
    <div class="rl-heat">
      <RichText as="div" class="rl-label" aria-hidden="true" text={caption} />
      <canvas
        {...{ ref, width: size, height: size }}
        role="img"
        aria-label={plainText(caption)}
        onClick={open}
      />
    </div>
  );
}
