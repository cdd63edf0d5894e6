import type { Block } from "../blocks/types";
import type { Frame } from "../stepper/frame";

function first(blocks: Block[] = []): Block | undefined {
  const inner = (block: Block & { blocks?: Block[]; diagrams?: Block[] }) =>
    block.kind === "Diagram" ? block : first(block.blocks ?? block.diagrams);
  return blocks.map(inner).find(Boolean);
}

/** The panels' first diagram, without what the class has not yet been shown. */
export function diagramFor(panels: Block[] | undefined, frame: Frame, covered: boolean) {
  const diagram = first(panels);
  const [main = -1] = frame.path;
  // The first step finds the extents to mark, and the last one the reduct that fades the others.
  const reached = (step: number) => main > step || (main === step && !covered);
  return (
    diagram && {
      ...diagram,
      ...(reached(0) ? {} : { marked: [] }),
      ...(reached(frame.outline_total - 1) ? {} : { faded: [] }),
    }
  );
}
