/** A numeric column with its cut points: see `present/rough/number_line.py`. */
import { RichText } from "../RichText";
import type { Rich } from "../types";
import { Mark, OneObject } from "./marks";
import "./number-line.css";

interface Lane {
  title: Rich;
  objects: [string, number][];
}

const place = (at: number) => ({ left: `${String(at * 100)}%` });

export function NumberLine({
  caption,
  lanes,
  cuts,
}: {
  caption: Rich;
  lanes: Lane[];
  cuts: number[];
}) {
  return (
    <div>
      <RichText text={caption} />
      <div class="rl-number-line" aria-hidden="true">
        {lanes.map(({ title, objects }, mark) => (
          <>
            <span class="rl-label">
              <RichText text={title} still />
            </span>
            <div class="rl-number-lane">
              {cuts.map((at) => (
                <span class="rl-number-cut" style={place(at)} />
              ))}
              {objects.map(([name, at]) => (
                <OneObject name={name} look="rl-number-object" style={place(at)}>
                  <Mark mark={mark} />
                </OneObject>
              ))}
            </div>
          </>
        ))}
      </div>
    </div>
  );
}
