import { useState } from "preact/hooks";
import type { Move } from "../stepper/frame";
import { stepLabel } from "../stepper/path";
import type { Walker } from "../stepper/walker";

/** A clicker has two buttons. Next uncovers a result, then turns a page, and only then steps. */
export function useClicker(walker: Walker) {
  const label = stepLabel(walker.frame.path);
  const [hiding, setHiding] = useState(false);
  const [every, setEvery] = useState(false);
  const [revealed, setRevealed] = useState<readonly string[]>([]);
  const [pages, setPages] = useState(1);
  const [chosen, setPlace] = useState({ label, page: 0, pictures: false });
  const place = chosen.label === label ? chosen : { label, page: 0, pictures: false };
  if (place !== chosen) setPlace(place);
  const { pictures } = place;
  const page = Math.min(place.page, pages - 1);
  const covered = hiding && !pictures && label !== "" && !revealed.includes(label);

  const within: Partial<Record<Move, (() => void) | false>> = {
    next:
      (covered && (() => setRevealed([...revealed, label]))) ||
      (page + 1 < pages && (() => setPlace({ ...place, page: page + 1 }))),
    back: page > 0 && (() => setPlace({ ...place, page: page - 1 })),
  };
  const meant = (move: Move) => (every && move === "next" ? "onward" : move);
  const clicked: Walker = {
    ...walker,
    can: (move) => Boolean(within[move]) || walker.can(meant(move)),
    move(move) {
      const stay = !walker.pending && within[move];
      if (stay) stay();
      else walker.move(meant(move));
    },
  };
  return {
    walker: clicked,
    ...{ covered, hiding, every, pictures, page, pages, setPages },
    toggleHiding() {
      setHiding(!hiding);
      setRevealed([]);
    },
    toggleEvery: () => setEvery(!every),
    togglePictures: () => setPlace({ label, page: 0, pictures: !pictures }),
  };
}
