import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Op, Progress, ReplyTo, Request } from "../runtime/python";
import { useAsk, useQuestion, type Question } from "./scene";

export interface Answer<T> {
  /** The last good value, which stays while the next one is on its way. */
  value?: T;
  error?: Error;
  pending: boolean;
  /** Whether `value` is about the scene's present question, though perhaps an earlier view. */
  fresh: boolean;
  progress?: Progress;
}

interface Settled<T> {
  ticket?: object;
  question?: Question;
  value?: T;
  error?: Error;
}

/** A request without what the scene adds. */
export type AboutScene<O extends Op> = { op: O } & Omit<Request<O>, keyof Question>;

/** Asks `request` about the scene's question whenever either changes, unless it is held back. */
export function useAnswer<O extends Op>(request: AboutScene<O>, go = true): Answer<ReplyTo<O>> {
  const [ask, question] = [useAsk(), useQuestion()];
  const ticket = useMemo(() => ({}), [question, JSON.stringify(request)]);
  const [settled, setSettled] = useState<Settled<ReplyTo<O>>>({});
  const [progress, setProgress] = useState<Progress>();
  const pending = settled.ticket !== ticket;

  useLayoutEffect(() => {
    if (!go || !pending) return;
    const stop = new AbortController();
    const settle = (outcome: typeof settled) => {
      if (!stop.signal.aborted) setSettled({ ticket, question, ...outcome });
    };
    setProgress(undefined);
    const whole = { ...question, ...request } as Request<O>;
    ask(whole, { signal: stop.signal, onProgress: setProgress }).then(
      (value) => settle({ value }),
      (error: Error) => settle({ error }),
    );
    return () => stop.abort();
  }, [ticket, go]);

  return {
    value: settled.value,
    error: pending ? undefined : settled.error,
    pending,
    fresh: settled.question === question && settled.value !== undefined,
    progress: pending ? progress : undefined,
  };
}
