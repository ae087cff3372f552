import { useEffect, useRef, useState } from "preact/hooks";
import { Button, type Model, Notice, useTrait } from "../ui";
import "./prediction.css";

type Traits = {
  question: string;
  choices: string[];
  unit: string;
  guess: string;
  skipped: boolean;
  problem: string;
};

function NumberEntry({ unit, onEnter }: { unit: string; onEnter: (text: string) => void }) {
  const [text, setText] = useState("");
  return (
    <>
      {unit === "$" && <span>$</span>}
      <input
        class="mw-input mw-number"
        aria-label={unit ? `Your prediction (${unit})` : "Your prediction"}
        inputMode="decimal"
        size={7}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && onEnter(text)}
      />
      {unit !== "$" && <span>{unit}</span>}
      <Button kind="primary" onClick={() => onEnter(text)}>
        Lock it in
      </Button>
    </>
  );
}

export function Prediction({ model }: { model: Model<Traits> }) {
  const [question] = useTrait(model, "question");
  const [choices] = useTrait(model, "choices");
  const [unit] = useTrait(model, "unit");
  const [guess] = useTrait(model, "guess");
  const [skipped] = useTrait(model, "skipped");
  const [problem] = useTrait(model, "problem");
  const [sent, setSent] = useState(false);
  const settled = skipped || guess !== "";
  const send = (message: { do: "predict"; text: string } | { do: "skip" }) => {
    setSent(true);
    model.send(message);
  };
  const card = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    // The button that had the focus is gone. Hand it to the cell, so that Shift+Enter carries on from here.
    if (!settled || !sent || document.activeElement !== document.body) return;
    const home = card.current?.closest<HTMLElement>(".jp-Cell") ?? card.current?.parentElement;
    home?.focus({ preventScroll: true });
  }, [settled, sent]);
  const predict = (text: string) => send({ do: "predict", text });
  const outcome = skipped ? "Skipped." : `Locked in: ${guess}`;
  const waiting = sent && !problem ? "Waiting for Python…" : "";
  return (
    <fieldset ref={card} class="mw-card mw-prediction" aria-label={question}>
      <div class="mw-heading">Predict</div>
      <p class="mw-prediction-question">{question}</p>
      {!settled && (
        <div class="mw-prediction-row">
          {choices.map((choice) => (
            <Button key={choice} onClick={() => predict(choice)}>
              {choice}
            </Button>
          ))}
          {choices.length === 0 && <NumberEntry unit={unit} onEnter={predict} />}
          <Button kind="quiet" size="small" class="mw-prediction-skip" onClick={() => send({ do: "skip" })}>
            Skip
          </Button>
        </div>
      )}
      {!settled && problem && <Notice kind="warning">{problem}</Notice>}
      <p class="mw-prediction-status" role="status">
        {settled ? outcome : waiting}
      </p>
    </fieldset>
  );
}
