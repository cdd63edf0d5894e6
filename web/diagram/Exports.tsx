import { toFile } from "../pieces/download";
import { SaveButton } from "../pieces/SaveButton";
import { useView } from "../pieces/scene";
import { ask } from "../runtime/python";
import type { DiagramPiece } from "./types";

const PNG_SCALE = 3;
/** Safari draws on no larger canvas. */
const MOST_PIXELS = 16_000_000;

export function Exports({ piece }: { piece: DiagramPiece }) {
  const { view } = useView();
  const make = async (format: string) =>
    toFile(await ask({ op: "diagrams.export", diagram: piece, view, format }));
  return (
    <>
      <SaveButton make={() => make("svg")}>SVG</SaveButton>
      <SaveButton make={async () => toPng(await make("svg"))}>PNG</SaveButton>
      <SaveButton make={() => make("tikz")}>TikZ</SaveButton>
      <SaveButton make={() => make("dot")}>DOT</SaveButton>
    </>
  );
}

async function toPng(svg: File): Promise<File> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(await svg.text())}`;
  await image.decode();
  const scale = Math.min(PNG_SCALE, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  const blob = await canvas.convertToBlob();
  return new File([blob], svg.name.replace(/svg$/, "png"), { type: blob.type });
}
