import { useState } from "preact/hooks";
import { Button, type Model, money, useTrait } from "../ui";
import type { Findings, Traits } from "./types";
import { useWork } from "./work";

const SEATS = [2, 3, 4, 5, 6, 7, 8];

interface Props {
  model: Model<Traits>;
  study: "comparison" | "curve";
  findings: Findings;
}

/** The verdict, and beneath it the games that it rests on. It keeps them coming for as long as it is shown. */
export function Verdict({ model, study, findings: { games, target, verdict, tone } }: Props) {
  const [paused, setPaused] = useState(false);
  const done = games >= target;
  const running = !done && !paused;
  const silent = useWork(model, study, running);
  const press = () => {
    if (done) model.send({ do: "more", study });
    setPaused(running);
  };
  return (
    <div class="mw-explore-verdict" data-tone={tone}>
      {/* A screen reader hears the verdict once it has settled, not at every slice. */}
      <p role="status" aria-busy={running}>
        {verdict}
      </p>
      <div class="mw-explore-run">
        <span class="mw-number mw-explore-games">
          {silent ? "Waiting for Python…" : `${money(games, "")} games each`}
        </span>
        <Button size="small" onClick={press}>
          {done ? "Play more" : paused ? "Resume" : "Pause"}
        </Button>
      </div>
      {!done && <progress aria-label="Games played" value={games} max={target} />}
    </div>
  );
}

export function Players({ model }: { model: Model<Traits> }) {
  const [seats, setSeats] = useTrait(model, "seats");
  const [bot, setBot] = useTrait(model, "bot");
  return (
    <div class="mw-explore-players">
      <span class="mw-muted">Played by</span>
      <select
        class="mw-input"
        aria-label="Number of bots"
        value={seats}
        onChange={(event) => setSeats(Number(event.currentTarget.value))}
      >
        {SEATS.map((count) => (
          <option key={count} value={count}>
            {count}
          </option>
        ))}
      </select>
      <select
        class="mw-input"
        aria-label="Kind of bot"
        value={bot}
        onChange={(event) => setBot(event.currentTarget.value)}
      >
        {model.get("_bots").map((name) => (
          <option key={name} value={name}>
            {name} bots
          </option>
        ))}
      </select>
    </div>
  );
}

export function SideMark({ side }: { side: string }) {
  return (
    <span class="mw-explore-mark" data-side={side}>
      {side.toUpperCase()}
    </span>
  );
}
