import { money, signedMoney } from "../ui/format";
import { CardFace } from "./card";
import { boxStyle, units } from "./geometry";
import type { Party, Payment, Scene } from "./scenes";
import { type BoardData, FREE_PARKING, type Point } from "./types";

const BANK: Point = [500, 500];
const EDGE = 62;

/** Keep a banknote whole on the board when its token stands at the rim. */
const inset = (length: number) => units(Math.min(Math.max(length, EDGE), 1000 - EDGE));

interface Props {
  data: BoardData;
  scene: Scene;
  /** Where each seat's token stands. */
  spots: (Point | undefined)[];
}

function FlyingMoney({ data, spots, payment }: Omit<Props, "scene"> & { payment: Payment }) {
  const locate = (party: Party): Point => {
    if (party === "bank") return BANK;
    return (party === "pot" ? data.places[FREE_PARKING]?.label : spots[party]) ?? BANK;
  };
  const [fromX, fromY] = locate(payment.from);
  const [toX, toY] = locate(payment.to);
  const change = (party: Party, amount: number) => {
    if (party === "bank") return null;
    const [x, y] = locate(party);
    return (
      <span class="mw-board-change" data-gain={amount > 0} style={{ left: inset(x), top: inset(y - 44) }}>
        {signedMoney(amount, data.currency)}
      </span>
    );
  };
  const path = { "--from": `${inset(fromX)} ${inset(fromY)}`, "--to": `${inset(toX)} ${inset(toY)}` };
  return (
    <div class="mw-board-layer" aria-hidden="true">
      <span class="mw-board-note" style={path}>
        {money(payment.amount, data.currency)}
      </span>
      {change(payment.from, -payment.amount)}
      {change(payment.to, payment.amount)}
    </div>
  );
}

/** What passes over the board during one beat. Each is keyed by its cue, so that its animation restarts. */
export function Effects({ data, scene, spots }: Props) {
  const { payment, card, flash, next } = scene;
  const flashed = flash === undefined ? undefined : data.places[flash];
  return (
    <>
      {flashed && <div key={flash} class="mw-board-flash" style={boxStyle(flashed.box)} />}
      {payment && <FlyingMoney key={payment} data={data} spots={spots} payment={payment} />}
      {card && (
        <button key={card} type="button" class="mw-board-card" title="Click to go on" onClick={next}>
          <CardFace {...card} />
        </button>
      )}
    </>
  );
}
