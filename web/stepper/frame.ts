/** Where each move leads from a frame of `teaching/frames.py`. */
import type { Frame, Piece } from "../pieces/types";
import type { Path } from "./path";

export type { Frame };

/** Up to this many top-level steps are shown with their titles. */
export const MOST_TITLED = 7;

export const MOVES = {
  next: (frame: Frame) => frame.next,
  back: (frame: Frame) => frame.back,
  into: (frame: Frame) => (frame.path.length ? frame.into : null),
  over: (frame: Frame) => (frame.path.length === 1 ? frame.next : frame.over),
  /** Every step in turn, depth first. */
  onward: (frame: Frame) => frame.into ?? frame.next,
  start: (frame: Frame): Path | null => (frame.path.length ? [] : null),
};

export type Move = keyof typeof MOVES;

/** A frame's pieces. The first frame also lists the steps that lie ahead. */
export function piecesOf({ path, pieces, outline, outline_total }: Frame): Piece[] {
  if (path.length || outline_total > outline.length) return pieces;
  return [...pieces, { kind: "Facts", rows: outline.map(({ title }, i) => [[`${i + 1}`], title]) }];
}
