export { Diagram } from "./Diagram";
export { Linked } from "./Linked";
import "./diagram.css";
