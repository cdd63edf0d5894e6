import { useMemo, useState } from "preact/hooks";
import { useAnswer } from "../../pieces/answer";
import { EachPiece } from "../../pieces/Pieces";
import { mergeView, useView, ViewContext } from "../../pieces/scene";
import { Failure, Waiting } from "../../pieces/Status";
import type { PieceOf, View } from "../../pieces/types";

const isAboutOpened = (patch: View) => Object.keys(patch).every((key) => key.startsWith("open"));

/** A step may be shown without the report, so it keeps a view of its own for what is opened. */
export function Openable({ pieces }: PieceOf<"Openable">) {
  const [view, setView] = useState<View>({});
  const outer = useView();
  const viewing = useMemo(() => {
    const merge = (patch: View) =>
      isAboutOpened(patch) ? setView((old) => mergeView(old, patch)) : outer.merge(patch);
    return { view, merge };
  }, [view, outer]);
  return (
    <ViewContext.Provider value={viewing}>
      <EachPiece pieces={pieces} />
      {view.open !== undefined && <Asked view={view} onCancel={() => setView({})} />}
    </ViewContext.Provider>
  );
}

function Asked({ view, onCancel }: { view: View; onCancel: () => void }) {
  const { value, error, progress } = useAnswer({ op: "fuzzy.calculation", view });
  if (error) return <Failure message={error.message} />;
  return value ? <EachPiece pieces={value.pieces} /> : <Waiting {...{ progress, onCancel }} />;
}
