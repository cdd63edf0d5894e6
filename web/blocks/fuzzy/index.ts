/** The blocks of `present/fuzzy/blocks.py`. */
import type { BlockKinds } from "../types";
import { Bars } from "./Bars";
import { HeatMap } from "./HeatMap";
import { HeatPicture } from "./HeatPicture";
import { Openable } from "./Openable";
import { Opened } from "./Opened";
import { Strip } from "./Strip";

export const fuzzyBlocks: BlockKinds = { Bars, HeatMap, HeatPicture, Openable, Opened, Strip };
