import type { ComponentChildren } from "preact";

const MOVES: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

interface Props {
  label: string;
  class: string;
  tabs: { name: string; content?: ComponentChildren }[];
  chosen: string;
  onChoose: (name: string) => void;
}

/** A tab list with one tab stop: the arrow keys, Home and End move within it. */
export function Tabs({ label, class: classes, tabs, chosen, onChoose }: Props) {
  const onKeyDown = (event: KeyboardEvent) => {
    const at = tabs.findIndex(({ name }) => name === chosen);
    const move = MOVES[event.key];
    const to = move ? (at + move + tabs.length) % tabs.length : { Home: 0, End: tabs.length - 1 }[event.key];
    const tab = to === undefined ? undefined : tabs[to];
    if (to === undefined || !tab) return;
    event.preventDefault();
    onChoose(tab.name);
    ((event.currentTarget as HTMLElement).children[to] as HTMLElement).focus();
  };
  return (
    <div class={classes} role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {tabs.map(({ name, content }) => (
        <button
          key={name}
          type="button"
          role="tab"
          aria-selected={name === chosen}
          tabIndex={name === chosen ? 0 : -1}
          onClick={() => onChoose(name)}
        >
          {content ?? name}
        </button>
      ))}
    </div>
  );
}
