export { DrawnPartition } from "./DrawnPartition";
export { MatrixPage } from "./MatrixPage";
export { NumberLanes } from "./NumberLanes";
export { RuleCards } from "./RuleCards";
