/** A numeric column with its cut points: see `rough/views/number_line.py`. */
import { RichText } from "../../pieces/RichText";
import type { PieceOf } from "../../pieces/types";
import { Mark, OneObject } from "./marks";
import "./number-line.css";

const place = (at: number) => ({ left: `${String(at * 100)}%` });

export function NumberLanes({ caption, lanes, cuts }: PieceOf<"NumberLanes">) {
  return (
    <div>
      <RichText text={caption} />
      <div class="rl-number-line" aria-hidden="true">
        {lanes.map(({ title, objects }, mark) => (
          <>
            <RichText as="span" class="rl-label" text={title} still />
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
