import { diagramBlocks } from "../diagram";
import { exploreBlocks } from "../explore";
import { Details, Facts, Formula, Grid, Group, Paragraph, Title } from "./basic";
import { Choices, Downloads, Pager, Slider } from "./controls";
import { fuzzyBlocks } from "./fuzzy";
import { Reducts } from "./Reducts";
import { roughBlocks } from "./rough";
import { useRovingTerms } from "./roving";
import type { Block, BlockKinds } from "./types";
import "./blocks.css";
import "./controls.css";

const registered: BlockKinds = {};

/** Adds kinds that only one page can draw. */
export function registerBlocks(kinds: BlockKinds): void {
  Object.assign(registered, kinds);
}

// A function, since these modules import this one in turn.
function allKinds(): BlockKinds {
  return {
    ...{ Title, Paragraph, Formula, Facts, Grid, Group, Details },
    ...{ Choices, Slider, Pager, Downloads, Reducts },
    // The table itself shows which column is what.
    Roles: () => null,
    // Only the workbench opens a new table or exports the results, and it registers its own.
    UseTable: () => null,
    ResultDownloads: () => null,
    ...diagramBlocks,
    ...exploreBlocks,
    ...roughBlocks,
    ...fuzzyBlocks,
    ...registered,
  };
}

/** Blocks with no element around them, for a block that holds others. */
export function EachBlock({ blocks }: { blocks: Block[] }) {
  const kinds = allKinds();
  const seen = new Map<string, number>();
  return (
    <>
      {blocks.map((block) => {
        const Component = kinds[block.kind];
        if (!Component) throw new Error(`No component draws the block ${block.kind}.`);
        // Counted by kind, so that a control keeps the keyboard when a sentence appears above it.
        const count = (seen.get(block.kind) ?? 0) + 1;
        seen.set(block.kind, count);
        // Preact keeps `key` for itself, so a block's own arrives as `setting`.
        const { key: setting, ...fields } = block as Block & { key?: string };
        return <Component key={block.kind + String(count)} setting={setting} {...fields} />;
      })}
    </>
  );
}

export function Blocks({ blocks }: { blocks: Block[] }) {
  return (
    <div class="rl-blocks" {...useRovingTerms()}>
      <EachBlock blocks={blocks} />
    </div>
  );
}
