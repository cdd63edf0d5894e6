import { render } from "preact";
import { COMPONENTS } from "../components";
import { isFigureLink, mountLinked } from "../figure/linked";
import { ComponentsContext } from "../pieces/Pieces";
import { ResultDownloads } from "../pieces/ResultDownloads";
import { startFollowing } from "./address";
import { SetOptions } from "./parts/SetOptions";
import { UseTable } from "./parts/UseTable";
import { Workbench } from "./parts/Workbench";
import { embedded } from "./session";

export function mount(element: HTMLElement): void {
  document.body.classList.add(embedded ? "lab-embedded" : "lab-page");
  // A figure's link and the workbench share the address, but nothing else.
  const isFigure = isFigureLink(location.hash);
  addEventListener("hashchange", (event) => {
    if (!isFigure && !isFigureLink(location.hash)) return;
    event.stopImmediatePropagation();
    location.reload();
  });
  if (isFigure) return void mountLinked(element);
  startFollowing();
  render(
    <ComponentsContext value={{ ...COMPONENTS, UseTable, SetOptions, ResultDownloads }}>
      <Workbench />
    </ComponentsContext>,
    element,
  );
}
