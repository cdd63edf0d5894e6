export { Blocks, EachBlock, registerBlocks } from "./Blocks";
export { Button, Icon } from "./Button";
export { download, toFile, useExport, type SentFile } from "./download";
export * from "./highlight";
export { plainText, RichText } from "./RichText";
export { SaveButton } from "./SaveButton";
export { Scene, useAsk, useQuestion, useView, type Ask, type Question } from "./scene";
export { Scroller } from "./Scroller";
export type * from "./types";
