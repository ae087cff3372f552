import { cssLength } from "./pieces";

/** For each face, which cells of a three by three grid hold a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Face({ value }: { value: number }) {
  return (
    <svg viewBox="0 0 40 40" aria-hidden="true">
      {PIPS[value]?.map((cell) => (
        <circle key={cell} cx={10.5 + (cell % 3) * 9.5} cy={10 + Math.floor(cell / 3) * 9.5} r="3.6" />
      ))}
    </svg>
  );
}

/** The faces that flick past as a die tumbles, ending on the one thrown. */
const tumble = (value: number) => [2, 5, 1, 3, 0].map((step) => ((value - 1 + step) % 6) + 1);

interface Props {
  dice: readonly number[] | null | undefined;
  rolling?: boolean;
  size?: number | string;
}

export function Dice({ dice, rolling, size = 40 }: Props) {
  if (!dice) return null;
  return (
    <span
      class="mw-dice"
      style={{ fontSize: cssLength(size) }}
      data-rolling={rolling ? "" : undefined}
      role="img"
      aria-label={rolling ? "Dice rolling" : `Dice: ${dice.join(" and ")}`}
    >
      {dice.map((value, index) => (
        <span class="mw-die" key={index}>
          <span class="mw-die-faces">
            {(rolling ? tumble(value) : [value]).map((face) => (
              <Face key={face} value={face} />
            ))}
          </span>
        </span>
      ))}
    </span>
  );
}
