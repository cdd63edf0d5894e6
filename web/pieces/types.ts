/** What Python sends, as `npm run types` finds it in the annotations. */
import type { FunctionComponent } from "preact";
import type { Piece } from "../generated/python";

export type * from "../generated/python";

/** What the reader has chosen to look at. It never changes an answer. */
export type View = Readonly<Record<string, unknown>>;

export type PieceOf<Kind extends Piece["kind"]> = Extract<Piece, { kind: Kind }>;

/** A component for each kind of piece, which gets the piece's fields as its props. */
export type Components = { [Kind in Piece["kind"]]: FunctionComponent<PieceOf<Kind>> };
