import { Token, tokenColor } from "../board";
import { Button, percent } from "../ui";
import { Amount } from "./amount";
import { changeSeat, removeSeat } from "./edits";
import type { Draft, Seat, Share } from "./types";

function ChanceBar({ seat, name, share }: { seat: number; name: string; share: Share }) {
  const width = (part: number) => `${part * 100}%`;
  // Near 0% and 100% the interval is lopsided, so the margin is its longer side.
  const margin = Math.max(share.value - share.low, share.high - share.value);
  const words = `${percent(share.value, 0)} ± ${Math.max(1, Math.round(margin * 100))}`;
  const range = `between ${percent(share.low)} and ${percent(share.high)}`;
  return (
    <div
      class="mw-position-chance"
      role="img"
      aria-label={`${name} wins ${percent(share.value)}, ${range}`}
      title={range}
    >
      <span class="mw-position-track">
        <span style={{ width: width(share.value), background: tokenColor(seat) }} />
        <i style={{ left: width(share.low), width: width(share.high - share.low) }} />
      </span>
      <b class="mw-number">{words}</b>
    </div>
  );
}

interface Props {
  draft: Draft;
  currency: string;
  active: number;
  shares?: Share[];
  onActivate: (seat: number) => void;
  /** `field` names what is being typed in, so that Undo takes the typing back in one go. */
  onChange: (change: Partial<Draft>, field?: string) => void;
}

function Details({ draft, active, onChange }: Pick<Props, "draft" | "active" | "onChange">) {
  const { position, bots } = draft;
  const player = position.players[active] as Seat;
  const edit = (change: Partial<Seat>, field?: string) =>
    onChange({ position: changeSeat(position, active, change) }, field);
  const count = (label: string, key: "jail_cards" | "jail_misses") => (
    <span class="mw-position-count">
      <span aria-hidden="true">{label}</span>
      <Amount
        label={label}
        value={player[key]}
        onChange={(value) => edit({ [key]: value }, `${key} ${active}`)}
      />
    </span>
  );
  const tick = (label: string, checked: boolean, set: (checked: boolean) => void) => (
    <label>
      <input type="checkbox" checked={checked} onChange={(event) => set(event.currentTarget.checked)} />
      {label}
    </label>
  );
  const otherBots = bots.filter((seat) => seat !== active);
  return (
    <fieldset class="mw-position-details">
      <legend>
        <Token token={active} size={15} /> {player.name}
      </legend>
      {count("Jail cards", "jail_cards")}
      {tick("Bot", bots.includes(active), (bot) =>
        onChange({ bots: bot ? [...otherBots, active] : otherBots }),
      )}
      {tick("Bankrupt", player.bankrupt, (bankrupt) => edit(bankrupt ? { bankrupt, cash: 0 } : { bankrupt }))}
      {position.players.length > 1 && (
        <Button size="small" onClick={() => onChange(removeSeat(draft, active))}>
          Remove
        </Button>
      )}
      {player.in_jail && count("Missed rolls in jail", "jail_misses")}
    </fieldset>
  );
}

/** A row for each player. The one that clicks place for has its rarer settings under the list. */
export function Seats({ draft, currency, active, shares, onActivate, onChange }: Props) {
  const { position } = draft;
  return (
    <>
      <ol class="mw-position-seats">
        {position.players.map((player, seat) => {
          const share = shares?.[seat];
          const type = (change: Partial<Seat>, field: string) =>
            onChange({ position: changeSeat(position, seat, change) }, `${field} ${seat}`);
          return (
            <li key={seat} data-active={seat === active ? "" : undefined} onFocusIn={() => onActivate(seat)}>
              <Token token={seat} size={24} />
              <input
                class="mw-input"
                aria-label={`Name of player ${seat + 1}`}
                value={player.name}
                onInput={(event) => type({ name: event.currentTarget.value }, "name")}
              />
              <Amount
                label={`Cash: ${player.name}`}
                value={player.cash}
                currency={currency}
                onChange={(cash) => type({ cash }, "cash")}
              />
              <Button
                size="small"
                aria-label={`Next to play: ${player.name}`}
                aria-pressed={seat === position.turn}
                onClick={() => onChange({ position: { ...position, turn: seat } })}
              >
                {seat === position.turn ? "✓ Next" : "Next"}
              </Button>
              {share && <ChanceBar seat={seat} name={player.name} share={share} />}
            </li>
          );
        })}
      </ol>
      <Details key={active} draft={draft} active={active} onChange={onChange} />
    </>
  );
}
