import { useAsk, useQuestion, useView } from "./scene";
import type { SentFile } from "./types";

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

export function toFile({ name, media_type, data }: SentFile): File {
  return new File([fromBase64(data)], name, { type: media_type });
}

export function download(file: File): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Runs one of the outcome's exports, for the scene's question and view. */
export function useExport(): (name: string) => Promise<File> {
  const [ask, question, { view }] = [useAsk(), useQuestion(), useView()];
  return async (name) => toFile(await ask({ op: "tasks.export", ...question, view, export: name }));
}
