import type { ComponentChildren } from "preact";
import { Button } from "../../ui";
import { ChoiceButton } from "../ChoiceButton";
import { people, type Session, useSession } from "../session";
import { Rides } from "./Rides";

interface Main {
  label: string;
  whyNot?: string | null;
  run?: () => void;
  others?: ComponentChildren;
}

function nextAction(session: Session, held: boolean): Main {
  const { table, looking, ask, act, open } = session;
  if (looking) return { label: "Back to the game", run: () => ask({ type: "show_move", move: null }) };
  switch (table.waiting) {
    case "nobody":
      return {
        label: "Rematch",
        run: () => ask({ type: "rematch" }),
        others: <Button onClick={() => open({ kind: "result" })}>Results</Button>,
      };
    case "bot":
      if (held) return { label: "Resume", run: () => open(null) };
      if (people(table).length > 0) return { label: "Playing…" };
      return { label: "Pause", run: () => open({ kind: "menu" }) };
    case "continue":
      return { label: "Continue", run: () => ask({ type: "continue" }) };
    case "broken_bot":
      return {
        label: "Play this seat myself",
        run: () => ask({ type: "take_over" }),
        others: <Button onClick={() => ask({ type: "step" })}>Try again</Button>,
      };
  }
  const [first, ...rest] = table.prompt?.choices ?? [];
  if (!first) return { label: "Playing…" };
  return {
    label: first.label,
    whyNot: first.why_not,
    run: () => {
      open(null);
      act(first.action);
    },
    others: rest.map((choice) => <ChoiceButton key={choice.action.do} choice={choice} />),
  };
}

function Extras({ seat }: { seat: number }) {
  const { table, open, seat: seatAt } = useSession();
  const { can_build, why_no_trade } = seatAt(seat);
  return (
    <>
      <Button
        size="small"
        class={can_build ? "mw-stage-hint" : ""}
        onClick={() => open({ kind: "seat", seat })}
      >
        {can_build ? "Build or mortgage" : "Manage deeds"}
      </Button>
      <Button size="small" whyNot={why_no_trade} onClick={() => open({ kind: "trade", seat })}>
        Trade
      </Button>
      {table.prompt?.rides && <Rides rides={table.prompt.rides} />}
    </>
  );
}

/** The main button is one element for the whole game, so the pointer and the focus can rest on it. */
export function Controls({ playing, skip, held }: { playing: boolean; skip(): void; held: boolean }) {
  const session = useSession();
  const { table, looking } = session;
  const main: Main = playing ? { label: "Skip", run: skip } : nextAction(session, held);
  const deciding = !playing && !looking && table.waiting === "person" ? table.prompt : null;
  return (
    <div class="mw-stage-controls">
      <div class="mw-stage-choices">
        <Button
          data-main
          aria-keyshortcuts="N"
          kind={main.run && !playing ? "primary" : "plain"}
          size="large"
          whyNot={main.whyNot}
          busy={!main.run}
          onClick={main.run}
        >
          {main.label}
        </Button>
        {main.others}
      </div>
      <div class="mw-stage-extras">{deciding && <Extras seat={deciding.seat} />}</div>
    </div>
  );
}
