/** A page of decision rules: see `present/rough/rules.py`. */
import { EachPiece } from "../Pieces";
import { RichText } from "../RichText";
import type { Piece, Rich } from "../types";
import "./rules.css";

interface Rule {
  text: Rich;
  certain: boolean;
  badge: Rich;
  measures: Rich;
}

export function Rules({ items, pager }: { items: Rule[]; pager: Piece[] }) {
  return (
    <div class="rl-pieces">
      <div class="rl-rules" role="list">
        {items.map(({ text, certain, badge, measures }) => (
          <div class="rl-rule" role="listitem" data-certain={certain}>
            <div>
              <RichText text={text} />
            </div>
            <div class="rl-label">
              <span class="rl-rule-badge">
                <RichText text={badge} />
              </span>{" "}
              <RichText text={measures} />
            </div>
          </div>
        ))}
      </div>
      <EachPiece pieces={pager} />
    </div>
  );
}
