import type { ComponentChildren } from "preact";

interface Props {
  /** Without it the chip is a plain key, and not a switch. */
  pressed?: boolean;
  onPress: () => void;
  children: ComponentChildren;
}

export function Chip({ pressed, onPress, children, ...more }: Props) {
  return (
    <button type="button" class="rl-chip" aria-pressed={pressed} onClick={onPress} {...more}>
      {children}
    </button>
  );
}

/** The chosen ones of `all`, in its order, once `item` has been switched. */
export function toggled<Item>(all: Item[], chosen: Item[], item: Item): Item[] {
  return all.filter((each) => chosen.includes(each) !== (each === item));
}
