import { useState } from "preact/hooks";
import { Board, TOKENS } from "../board";
import { RulesEditor, summarize, useRulesLink } from "../rules";
import { Button, Dialog, type Model, useTrait } from "../ui";
import { Amount } from "./amount";
import { useDraft } from "./draft";
import { addSeat, type Brush, clear, paint } from "./edits";
import { Outcome } from "./outcome";
import { Seats } from "./seats";
import { Tools } from "./tools";
import type { Position, Request, Traits } from "./types";
import "./position.css";

export function PositionEditor({ model }: { model: Model<Traits> }) {
  const [data] = useTrait(model, "_board");
  const [schema] = useTrait(model, "_schema");
  const [chances] = useTrait(model, "_chances");
  const [verdict] = useTrait(model, "_verdict");
  const [playing] = useTrait(model, "_playing");
  const { draft, change, undo, canUndo } = useDraft(model);
  const link = useRulesLink(model);
  const [chosen, setBrush] = useState<Brush>({ tool: "deed", seat: 0, level: 1 });
  const [refusal, setRefusal] = useState<string | null>(null);
  const [editingRules, setEditingRules] = useState(false);

  if (playing) {
    return (
      <Button kind="quiet" size="small" onClick={() => model.send({ do: "back" } satisfies Request)}>
        ← Back to the position
      </Button>
    );
  }

  const { position, rules } = draft;
  const { players } = position;
  const brush = { ...chosen, seat: Math.min(chosen.seat, players.length - 1) };
  const startingCash = Number(rules.options.starting_cash);
  const choose = (choice: Partial<Brush>) => {
    setRefusal(null);
    setBrush({ ...brush, ...choice });
  };
  const edit = (next: Position, field?: string) => {
    setRefusal(null);
    change({ position: next }, field);
  };
  const click = (place: number) => {
    const painted = paint(position, brush, place, data.squares[place]);
    if (typeof painted === "string") setRefusal(painted);
    else edit(painted);
  };

  return (
    <div class="mw-position">
      <Board
        data={data}
        players={players}
        deeds={position.deeds}
        turn={position.turn}
        pot={position.pot}
        jailIsSplit={brush.tool === "token"}
        onSelect={click}
      >
        <Tools brush={brush} players={players} refusal={refusal} onChange={choose} />
      </Board>
      <div class="mw-position-panel mw-card">
        <div class="mw-position-bar">
          <h2>Set up a position</h2>
          <Button size="small" whyNot={canUndo ? null : "There is nothing to undo."} onClick={undo}>
            Undo
          </Button>
          <Button
            size="small"
            onClick={() => edit(clear(position, startingCash, Number(rules.options.parking_seed)))}
          >
            Clear
          </Button>
        </div>
        <Seats
          draft={draft}
          currency={data.currency}
          active={brush.seat}
          shares={verdict.edit === draft.edit ? chances?.seats : undefined}
          onActivate={(seat) => choose({ seat })}
          onChange={change}
        />
        <div class="mw-position-bar">
          <Button
            size="small"
            whyNot={players.length < TOKENS.length ? null : "Every token is taken."}
            onClick={() => {
              edit(addSeat(position, startingCash));
              choose({ seat: players.length });
            }}
          >
            Add a player
          </Button>
          <Button size="small" onClick={() => setEditingRules(true)}>
            Rules: {summarize(schema, rules)}
          </Button>
          <span class="mw-position-pot">
            <span aria-hidden="true">Pot</span>
            <Amount
              label="Pot"
              value={position.pot}
              currency={data.currency}
              onChange={(pot) => edit({ ...position, pot }, "pot")}
            />
          </span>
        </div>
        <Outcome model={model} draft={draft} />
      </div>
      {editingRules && (
        <Dialog
          title="Rules of this table"
          class="mw-position-rules"
          width={640}
          onClose={() => setEditingRules(false)}
          footer={
            <Button kind="primary" onClick={() => setEditingRules(false)}>
              Done
            </Button>
          }
        >
          <RulesEditor
            schema={schema}
            value={rules}
            link={link}
            currency={data.currency}
            onChange={(form) => change({ rules: form })}
          />
        </Dialog>
      )}
    </div>
  );
}
