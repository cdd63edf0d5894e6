import { diagramPieces } from "../diagram";
import { explorePieces } from "../explore";
import { Details, Facts, Formula, Grid, Group, Paragraph, Title } from "./basic";
import { Choices, Downloads, Pager, Slider } from "./controls";
import { fuzzyPieces } from "./fuzzy";
import { ReductButtons } from "./Reducts";
import { roughPieces } from "./rough";
import { useRovingTerms } from "./roving";
import type { Piece, PieceKinds } from "./types";
import "./pieces.css";
import "./controls.css";

const registered: PieceKinds = {};

/** Adds kinds that only one page can draw. */
export function registerPieces(kinds: PieceKinds): void {
  Object.assign(registered, kinds);
}

// A function, since these modules import this one in turn.
function allKinds(): PieceKinds {
  return {
    ...{ Title, Paragraph, Formula, Facts, Grid, Group, Details },
    ...{ Choices, Slider, Pager, Downloads, ReductButtons },
    Nothing: () => null,
    // Only the workbench opens a new table or exports the results, and it registers its own.
    UseTable: () => null,
    ResultDownloads: () => null,
    ...diagramPieces,
    ...explorePieces,
    ...roughPieces,
    ...fuzzyPieces,
    ...registered,
  };
}

/** Pieces with no element around them, for a piece that holds others. */
export function EachPiece({ pieces }: { pieces: Piece[] }) {
  const kinds = allKinds();
  const seen = new Map<string, number>();
  return (
    <>
      {pieces.map((piece) => {
        const Component = kinds[piece.kind];
        if (!Component) throw new Error(`No component draws the piece ${piece.kind}.`);
        // Counted by kind, so that a control keeps the keyboard when a sentence appears above it.
        const count = (seen.get(piece.kind) ?? 0) + 1;
        seen.set(piece.kind, count);
        return <Component key={piece.kind + String(count)} {...piece} />;
      })}
    </>
  );
}

export function Pieces({ pieces }: { pieces: Piece[] }) {
  return (
    <div class="rl-pieces" {...useRovingTerms()}>
      <EachPiece pieces={pieces} />
    </div>
  );
}
