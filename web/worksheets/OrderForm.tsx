import { useState } from "preact/hooks";
import { t } from "../wording";

/** The options of `reductlab generate`, as typed. Python checks them. */
export type Order = Record<string, string>;

const NUMBERS = { objects: "6", attributes: "5", reducts: "", students: "10", seed: "1" };
const SORTS = {
  fca: ["consistent", "inconsistent"],
  rough: ["consistent", "inconsistent", "hu_fails"],
};

interface Props {
  /** What the fields hold at first. */
  first: Order | null;
  onOrder: (order: Order) => void;
}

export function OrderForm({ first, onOrder }: Props) {
  const [model, setModel] = useState<keyof typeof SORTS>(
    first?.model === "rough" ? "rough" : "fca",
  );
  const [sort, setSort] = useState(SORTS[model].find((each) => first?.[each]));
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
          value={model}
          onChange={(event) => setModel(event.currentTarget.value as typeof model)}
        >
          {Object.keys(SORTS).map((each) => (
            <option value={each}>{t(`worksheets.model.${each}`)}</option>
          ))}
        </select>
      </label>
      <label data-wide>
        <span class="rl-label">{t("worksheets.field.sort")}</span>
        <select
          name="sort"
          value={SORTS[model].find((each) => each === sort) ?? SORTS[model][0]}
          onChange={(event) => setSort(event.currentTarget.value)}
        >
          {SORTS[model].map((each) => (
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
