/** The pieces of `present/fuzzy/pieces.py`. */
import type { PieceKinds } from "../types";
import { Bars } from "./Bars";
import { HeatMap } from "./HeatMap";
import { HeatPicture } from "./HeatPicture";
import { Openable } from "./Openable";
import { Opened } from "./Opened";
import { Strip } from "./Strip";

export const fuzzyPieces: PieceKinds = { Bars, HeatMap, HeatPicture, Openable, Opened, Strip };
