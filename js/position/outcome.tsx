import { useEffect, useState } from "preact/hooks";
import { Button, type Model, Notice, useMessage, useTrait } from "../ui";
import { useLate } from "./draft";
import type { Draft, Request, Traits } from "./types";

/** The engine's verdict on the draft, and the two things to do with it. */
export function Outcome({ model, draft }: { model: Model<Traits>; draft: Draft }) {
  const [verdict] = useTrait(model, "_verdict");
  const [chances] = useTrait(model, "_chances");
  const [error, setError] = useTrait(model, "_error");
  const [asked, setAsked] = useState(false);
  useMessage<{ done?: boolean }>(model, (message) => message?.done && setAsked(false));
  const judged = verdict.edit === draft.edit;
  const late = useLate(asked || !judged);
  const send = (request: Request) => model.send(request);
  const ask = (request: Request) => {
    setAsked(true);
    send(request);
  };

  // The page paces the work: it asks for one slice at a time, so clicks never wait behind a long run.
  const slice = chances?.running ? chances.slice : null;
  useEffect(() => {
    if (slice !== null) send({ do: "advance", slice });
  }, [slice]);

  const whyNot = judged ? verdict.problem : null;
  return (
    <div class="mw-position-outcome">
      {error && (
        <Notice kind="error" onDismiss={() => setError(null)}>
          {error}
        </Notice>
      )}
      {late ? (
        <Notice kind="warning">
          Waiting for Python. Another cell may be running, or the kernel has stopped.
        </Notice>
      ) : verdict.problem ? (
        <Notice kind="warning">{verdict.problem}</Notice>
      ) : chances ? (
        <div class="mw-position-note mw-muted mw-number" role="status" aria-busy={chances.running}>
          {chances.running && (
            <progress aria-label="Games played" value={chances.played} max={chances.games} />
          )}
          {chances.note}
        </div>
      ) : (
        <Notice kind="good">This position can occur. {verdict.stock}</Notice>
      )}
      <div class="mw-position-go">
        <Button kind="primary" size="large" whyNot={whyNot} onClick={() => ask({ do: "play", draft })}>
          Play on
        </Button>
        {chances?.running ? (
          <Button size="large" onClick={() => ask({ do: "stop" })}>
            Stop
          </Button>
        ) : (
          <Button size="large" whyNot={whyNot} onClick={() => ask({ do: "chances", draft })}>
            Who wins?
          </Button>
        )}
      </div>
    </div>
  );
}
