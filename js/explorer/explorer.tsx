import { useLayoutEffect, useRef } from "preact/hooks";
import { Tabs } from "../rules";
import { type Model, Notice, useTrait } from "../ui";
import { Compare } from "./compare";
import { Scenes } from "./scenes";
import { SweepView } from "./sweep";
import type { Tab, Traits } from "./types";
import { Players } from "./verdict";
import "./explorer.css";
import "./results.css";

const TITLES: Record<Tab, string> = {
  compare: "Compare",
  sweep: "Sweep a number",
  scenes: "See it happen",
  play: "Your game",
};

export function Explorer({ model }: { model: Model<Traits> }) {
  const [tab, setTab] = useTrait(model, "_tab");
  const [playing] = useTrait(model, "_playing");
  const [error, setError] = useTrait(model, "_error");
  const tabs = Object.entries(TITLES)
    .filter(([name]) => name !== "play" || playing)
    .map(([name, content]) => ({ name, content }));

  const box = useRef<HTMLDivElement>(null);
  // "Play these rules" takes its own button away, and the keyboard must not go with it.
  const hadFocus = box.current?.matches(":focus-within");
  useLayoutEffect(() => {
    if (hadFocus) box.current?.querySelector<HTMLElement>("[aria-selected='true']")?.focus();
  }, [tab]);

  return (
    <div ref={box} class="mw-card mw-explore">
      <div class="mw-explore-head">
        <Tabs
          label="Rule explorer"
          class="mw-explore-tabs"
          tabs={tabs}
          chosen={tab}
          onChoose={(name) => setTab(name as Tab)}
        />
        {(tab === "compare" || tab === "sweep") && <Players model={model} />}
      </div>
      {error && (
        <Notice kind="error" onDismiss={() => setError("")}>
          {error}
        </Notice>
      )}
      {tab !== "play" && (
        <div key={tab} class="mw-explore-panel" role="tabpanel" aria-label={TITLES[tab]}>
          {tab === "compare" && <Compare model={model} />}
          {tab === "sweep" && <SweepView model={model} />}
          {tab === "scenes" && <Scenes model={model} />}
        </div>
      )}
    </div>
  );
}
