import { useState } from "preact/hooks";
import type { WorksheetKind } from "../generated/python";
import { t } from "../wording";

/** The options of `reductlab generate`, as typed. Python checks them. */
export type Order = Record<string, string>;

const NUMBERS = { objects: "6", attributes: "5", reducts: "", students: "10", seed: "1" };

interface Props {
  kinds: WorksheetKind[];
  /** What the fields hold at first. */
  first: Order | null;
  onOrder: (order: Order) => void;
}

export function OrderForm({ kinds, first, onOrder }: Props) {
  const [model, setModel] = useState(first?.model);
  const kind = kinds.find((each) => each.model === model) ?? kinds[0]!;
  const sorts = ["consistent", ...kind.sorts];
  const [sort, setSort] = useState(sorts.find((each) => first?.[each]));
  const submit = (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    const { sort, ...order } = Object.fromEntries(new FormData(event.currentTarget)) as Order;
    onOrder({ ...order, [sort!]: "true" });
  };
  return (
    <form onSubmit={submit}>
      <label data-wide>
        <span class="rl-label">{t("worksheets.field.model")}</span>
        <select
          name="model"
          value={kind.model}
          onChange={(event) => setModel(event.currentTarget.value)}
        >
          {kinds.map((each) => (
            <option value={each.model}>{each.label}</option>
          ))}
        </select>
      </label>
      <label data-wide>
        <span class="rl-label">{t("worksheets.field.sort")}</span>
        <select
          name="sort"
          value={sorts.find((each) => each === sort) ?? sorts[0]}
          onChange={(event) => setSort(event.currentTarget.value)}
        >
          {sorts.map((each) => (
            <option value={each}>{t(`worksheets.sort.${each}`)}</option>
          ))}
        </select>
      </label>
      {Object.entries(NUMBERS).map(([name, value]) => (
        <label>
          <span class="rl-label">{t(`worksheets.field.${name}`)}</span>
          <input
            name={name}
            inputMode="numeric"
            autocomplete="off"
            defaultValue={first?.[name] ?? value}
            placeholder={value ? undefined : t("worksheets.a_few")}
          />
        </label>
      ))}
      <button type="submit" class="rl-button" data-look="primary">
        {t("worksheets.make")}
      </button>
    </form>
  );
}
