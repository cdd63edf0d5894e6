/** What Python sends: see `wording/rich.py` and `present/pieces.py`. */
import type { FunctionComponent } from "preact";

export type Tone = "good" | "bad" | "current" | "muted" | "struck";

/** The objects and attributes that light up in every view, by name. */
export interface Focus {
  objects: string[];
  attributes: string[];
}

/** What the reader has chosen to look at. It never changes an answer. */
export type View = Readonly<Record<string, unknown>>;

export interface RichNode {
  tag: "math" | "var" | "sub" | "sup" | "name" | "span";
  parts: Rich;
  focus?: Focus;
  tone?: Tone;
  view?: View;
}

export type Rich = (string | RichNode)[];

/** Each kind has further fields, which its component gets as props. */
export interface Piece {
  kind: string;
}

// Only Python knows that a kind and its fields belong together.
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type PieceKinds = Record<string, FunctionComponent<any>>;

export interface PieceList {
  pieces: Piece[];
}
