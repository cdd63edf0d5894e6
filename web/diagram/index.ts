import type { PieceKinds } from "../pieces/types";
import { Diagram } from "./Diagram";
import { Linked } from "./Linked";
import "./diagram.css";

export const diagramPieces: PieceKinds = { Diagram, Linked };
