import { RichText } from "../../pieces/RichText";
import { Scroller } from "../../pieces/Scroller";
import type { PieceOf } from "../../pieces/types";
import { useCellKeys } from "./cells";
import "./heat.css";

export function HeatMap({ head, rows, caption }: PieceOf<"HeatMap">) {
  return (
    <div class="rl-heat">
      {caption.length > 0 && (
        <div class="rl-label">
          <RichText text={caption} />
        </div>
      )}
      <Scroller>
        <table class="rl-heat-map" {...useCellKeys()}>
          <thead>
            <tr>
              {head.map((text) => (
                <th scope="col">
                  <RichText text={text} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([label, cells]) => (
              <tr>
                <th scope="row">
                  <RichText text={label} />
                </th>
                {cells.map(({ value, text }) => (
                  <td style={{ "--heat": value }}>
                    <RichText text={text} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </div>
  );
}
