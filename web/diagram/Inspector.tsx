import { Button } from "../blocks/Button";
import { useView } from "../blocks/scene";
import { t } from "../wording";
import { nameOf, written } from "./describe";
import { bound, reach, type Order } from "./order";
import type { DiagramBlock } from "./types";

interface Props {
  block: DiagramBlock;
  order: Order;
  chosen: number[];
}

/** The facts about one chosen node, or the meet and join of two. */
export function Inspector({ block, order, chosen: [first, second] }: Props) {
  const { merge } = useView();
  if (first === undefined) return null;
  const partial = block.left_out.length > 0;
  const { objects, attributes } = order.concepts[first]!;
  if (second !== undefined) {
    const named = (node?: number) =>
      node === undefined
        ? t(partial ? "diagram.not_drawn" : "diagram.no_bound")
        : nameOf(node, block, order);
    const rows = {
      first: named(first),
      second: named(second),
      join: named(bound(order.above, first, second)),
      meet: named(bound(order.below, first, second)),
    };
    return <Rows rows={rows} />;
  }
  const others = (lines: number[][]) => [...reach(lines, first)].slice(1);
  const [above, below] = [others(order.above), others(order.below)];
  const listed = (nodes: number[]) => written(nodes.map((node) => nameOf(node, block, order)));
  if (order.plain) {
    return <Rows rows={{ element: objects[0]!, above: listed(above), below: listed(below) }} />;
  }
  const extent = written(objects, block.sizes[first]);
  return (
    <>
      <Rows rows={{ extent, intent: written(attributes, attributes.length, Infinity) }} />
      <p>{t("diagram.relatives", { above: above.length, below: below.length })}</p>
      {partial && (
        <Button icon="diagram" onPress={() => merge({ [`${block.setting}.around`]: attributes })}>
          {t("diagram.show_neighbours")}
        </Button>
      )}
    </>
  );
}

function Rows({ rows }: { rows: Record<string, string> }) {
  return (
    <dl>
      {Object.entries(rows).map(([fact, value]) => (
        <div key={fact} data-fact={fact}>
          <dt>{t(`diagram.fact.${fact}`)}</dt>
          <dd class="rl-math">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
