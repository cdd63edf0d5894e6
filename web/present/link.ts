/** Links to the workbench, at this copy of the site or at its public address. */
import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { useQuestion } from "../pieces/scene";
import type { View } from "../pieces/types";
import { linkHash } from "../workfile/link";
import type { Path } from "../stepper/path";
import { language } from "../wording";

const STORED = "reductlab.public-address";
const ROOT = new URL("..", (document.currentScript as HTMLScriptElement).src);
const LAB = language === "en" ? "lab.html" : `${language}/lab.html`;

export const localLab = new URL(LAB, ROOT).href;

/** Whether only this computer can open `localLab`. */
export const isPrivate =
  ROOT.protocol === "file:" ||
  /^(.*\.)?localhost$|^127\.|^0\.0\.0\.0$|^\[::1]$/.test(ROOT.hostname);

function stored(): string {
  try {
    return localStorage.getItem(STORED) ?? "";
  } catch {
    return "";
  }
}

export const publicAddress = signal(stored());

export function setPublicAddress(address: string): void {
  publicAddress.value = address;
  try {
    localStorage.setItem(STORED, address);
  } catch {
    // Without storage the address lasts as long as the page.
  }
}

/** The workbench of the site at an address as people type it, or null if it is not one. */
export function labAt(address: string): string | null {
  const typed = address.trim();
  if (/\s/.test(typed.replace(/^(\w+:\/\/)?([^/]*).*/, "$2"))) return null;
  // A class on the lecturer's own hotspot reaches a bare IP address, which has no certificate.
  const scheme = /^[\d.]+(:\d+)?(\/|$)/.test(typed) ? "http://" : "https://";
  try {
    const url = new URL(typed.includes("://") ? typed : scheme + typed);
    if (!/^https?:$/.test(url.protocol)) return null;
    const folder = url.pathname.replace(/(\/zh)?(\/[^/]*\.html|\/)?$/, "/");
    return new URL(LAB, url.origin + folder).href;
  } catch {
    return null;
  }
}

/** The scene's table at a step: undefined until it is ready, and null if it is too long. */
export function useLabLink(
  { step, view, title }: { step: Path; view?: View; title?: string },
  lab = localLab,
): string | null | undefined {
  const question = useQuestion();
  const [hash, setHash] = useState<string | null>();
  useLayoutEffect(() => {
    let wanted = true;
    void linkHash({ ...question, step, view, title }).then((made) => wanted && setHash(made));
    return () => void (wanted = false);
  }, [question, step, view, title]);
  return hash && `${lab}#${hash}`;
}
