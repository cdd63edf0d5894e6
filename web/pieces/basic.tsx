/** The pieces of `teaching/pieces.py`. */
import { EachPiece } from "./Pieces";
import { usePointing } from "./highlight";
import { Lines, RichText } from "./RichText";
import { Scroller } from "./Scroller";
import type { PieceOf, Rich } from "./types";

export function Title({ text, focus }: PieceOf<"Title">) {
  return <RichText as="div" class="rl-title" {...usePointing(focus)} text={text} />;
}

export function Paragraph({ text, tone }: PieceOf<"Paragraph">) {
  return <RichText as="div" class="rl-paragraph" role="paragraph" data-mood={tone} text={text} />;
}

export function Formula({ lines }: PieceOf<"Formula">) {
  return (
    <div class="rl-formula">
      <Lines lines={lines} />
    </div>
  );
}

export function Facts({ rows }: PieceOf<"Facts">) {
  return (
    <dl class="rl-facts">
      {rows.map(([label, value]) => (
        <>
          <RichText as="dt" text={label} />
          <RichText as="dd" text={value} />
        </>
      ))}
    </dl>
  );
}

function Cell({ text, scope }: { text: Rich; scope?: "row" | "col" }) {
  const only = text.length === 1 ? text[0] : undefined;
  const Tag = scope && text.length ? "th" : "td";
  return (
    <Tag
      scope={Tag === "th" ? scope : undefined}
      data-shade={typeof only === "object" ? only.tone : undefined}
    >
      <RichText text={text} />
    </Tag>
  );
}

export function Grid({ head, rows, caption }: PieceOf<"Grid">) {
  return (
    <Scroller>
      <table class="rl-grid-piece">
        {caption.length > 0 && <RichText as="caption" text={caption} />}
        <thead>
          <tr>
            {head.map((text) => (
              <Cell text={text} scope="col" />
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {row.map((text, index) => (
                <Cell text={text} scope={index ? undefined : "row"} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

export function Group({ pieces, layout }: PieceOf<"Group">) {
  return (
    <div class={layout === "row" ? "rl-row" : "rl-pieces"}>
      <EachPiece pieces={pieces} />
    </div>
  );
}

export function Details({ summary, pieces }: PieceOf<"Details">) {
  return (
    <details class="rl-details">
      <RichText as="summary" text={summary} still />
      <Group kind="Group" pieces={pieces} layout="column" />
    </details>
  );
}
