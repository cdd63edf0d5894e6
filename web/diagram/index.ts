import type { BlockKinds } from "../blocks/types";
import { Diagram } from "./Diagram";
import { Linked } from "./Linked";
import "./diagram.css";

export const diagramBlocks: BlockKinds = { Diagram, Linked };
