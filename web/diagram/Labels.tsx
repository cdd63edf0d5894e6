import type { Label, Point } from "./types";

const BASELINE = 13;
const LINE_HEIGHT = 17;
const ANCHORS = ["end", "middle", "start"] as const;

interface Props {
  labels: Label[];
  points: Point[];
  faded: ReadonlySet<number>;
}

/** Hidden from screen readers, to which each node says more than its label does. */
export function Labels({ labels, points, faded }: Props) {
  return (
    <g class="rl-labels" aria-hidden="true">
      {labels.map(([node, side, lines, x, y, align, leader]) => (
        <g
          key={`${node} ${side}`}
          transform={`translate(${points[node]!.join()})`}
          data-label={node}
          data-faded={faded.has(node) || undefined}
        >
          {leader && <line x2={leader[0]} y2={leader[1]} />}
          {lines.map((runs, row) => (
            <text x={x} y={y + BASELINE + row * LINE_HEIGHT} text-anchor={ANCHORS[align + 1]}>
              {runs.map((run, turn) => (turn % 2 ? <tspan>{run}</tspan> : run))}
            </text>
          ))}
        </g>
      ))}
    </g>
  );
}
