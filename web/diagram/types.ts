/** What Python sends: see `diagrams/piece.py`. */
import type { Piece, Rich } from "../pieces/types";

export const FONT_SIZE = 15;

export type Point = readonly [x: number, y: number];
export type Named = readonly [place: number, name: string];

export type Label = readonly [
  node: number,
  side: string,
  /** Each line is runs of text, upright and italic by turns. */
  lines: string[][],
  x: number,
  y: number,
  align: -1 | 0 | 1,
  leader: Point | null,
];

export type Labelling = readonly [
  percent: Point,
  frame: readonly [left: number, top: number, right: number, bottom: number],
  labels: Label[],
];

export interface DiagramPiece {
  setting: string;
  title: Rich;
  shape: string;
  points: Point[];
  covers: (readonly [lower: number, upper: number])[];
  labellings: Record<string, Labelling>;
  objects: Named[][];
  attributes: Named[][];
  /** Empty for a plain order. */
  sizes: number[];
  marked: number[];
  legend: Rich;
  faded: number[];
  left_out: Rich;
  controls: Piece[];
}
