import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { plainText } from "../pieces/RichText";
import { MOVES, type Frame, type Move } from "./frame";
import type { Path } from "./path";

/** A frame and the ways to leave it. The stepper and the projector share one. */
export interface Walker {
  frame: Frame;
  /** The step that was asked for. Its frame may still be on its way. */
  step: Path;
  pending: boolean;
  playing: boolean;
  can: (move: Move) => boolean;
  jump: (path: Path) => void;
  move: (move: Move) => void;
  togglePlay: () => void;
}

const MOST_QUEUED = 8;

/** Milliseconds for reading a step, by its length. */
function readingTime(frame: Frame): number {
  const length = frame.pieces.reduce(
    (sum, piece) => sum + ("text" in piece ? plainText(piece.text).length : 30),
    0,
  );
  return Math.min(1200 + 12 * length, 4000);
}

export function useWalker(
  frame: Frame,
  step: Path,
  pending: boolean,
  onStep: (path: Path) => void,
): Walker {
  const [playing, setPlaying] = useState(false);
  // Presses that come faster than the frames are kept, so that none is lost.
  const queue = useRef<Move[]>([]);
  const drain = () => {
    for (let move; (move = queue.current.shift());) {
      const target = MOVES[move](frame);
      if (target) return onStep(target);
    }
  };
  useLayoutEffect(() => {
    if (!pending) drain();
  }, [frame, pending]);

  useEffect(() => {
    if (!playing || pending) return;
    const target = MOVES.onward(frame);
    if (!target) return setPlaying(false);
    const timer = setTimeout(() => onStep(target), readingTime(frame));
    return () => clearTimeout(timer);
  }, [playing, frame, pending]);

  return {
    frame,
    step,
    pending,
    playing,
    can: (move) => pending || MOVES[move](frame) !== null,
    jump(path) {
      setPlaying(false);
      queue.current = [];
      onStep(path);
    },
    move(move) {
      setPlaying(false);
      if (queue.current.length < MOST_QUEUED) queue.current.push(move);
      if (!pending) drain();
    },
    togglePlay() {
      if (!playing) onStep(MOVES.onward(frame) ?? []);
      setPlaying(!playing);
    },
  };
}
