/** What Python sends: see `diagrams/piece.py`. */
export type { Diagram as DiagramPiece, Label, Labelling } from "../generated/python";

export const FONT_SIZE = 15;

export type Point = readonly [x: number, y: number];
export type Named = readonly [place: number, name: string];
