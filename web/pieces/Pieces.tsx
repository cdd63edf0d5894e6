import { createContext, h } from "preact";
import { useContext } from "preact/hooks";
import { useRovingTerms } from "./roving";
import type { Components, Piece, PieceOf } from "./types";

/** The page provides them, since the components of pieces that hold others import this module. */
export const ComponentsContext = createContext<Components | null>(null);

function draw<Kind extends Piece["kind"]>(
  by: Components,
  kind: Kind,
  piece: PieceOf<Kind>,
  key: string,
) {
  return h(by[kind], { ...piece, key });
}

/** Pieces with no element around them, for a piece that holds others. */
export function EachPiece({ pieces }: { pieces: Piece[] }) {
  const components = useContext(ComponentsContext)!;
  const seen = new Map<string, number>();
  return pieces.map((piece) => {
    // Counted by kind, so that a control keeps the keyboard when a sentence appears above it.
    const count = (seen.get(piece.kind) ?? 0) + 1;
    seen.set(piece.kind, count);
    return draw(components, piece.kind, piece, piece.kind + String(count));
  });
}

export function Pieces({ pieces }: { pieces: Piece[] }) {
  return (
    <div class="rl-pieces" {...useRovingTerms()}>
      <EachPiece pieces={pieces} />
    </div>
  );
}
