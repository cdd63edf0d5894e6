import type { PieceKinds } from "../pieces/types";
import { Answering } from "./Answering";

export const explorePieces: PieceKinds = { Answering };
