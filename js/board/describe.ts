import { money } from "../ui/format";
import { type BoardData, type Deed, type Heat, HOTEL, IN_JAIL, JAIL, type Player } from "./types";

export function placeName(data: BoardData, place: number, jailIsSplit: boolean): string {
  const name = data.squares[place === IN_JAIL ? JAIL : place]?.name ?? "";
  if (place === IN_JAIL) return `${name} (locked in)`;
  return place === JAIL && jailIsSplit ? `${name} (just visiting)` : name;
}

function buildings(level: number): string {
  if (level === HOTEL) return "a hotel";
  return level > 0 ? `${level} ${level === 1 ? "house" : "houses"}` : "";
}

function whoIsHere(players: readonly Player[], place: number): string[] {
  return players
    .filter((player) => !player.bankrupt && player.square === place)
    .map(({ name, in_jail }) => {
      if (place !== JAIL) return `${name} is here`;
      return in_jail ? `${name} is in jail` : `${name} is just visiting`;
    });
}

interface Contents {
  players: readonly Player[];
  deed?: Deed;
  heat?: Heat | null;
  jailIsSplit: boolean;
}

/** All that a square shows, in words for a screen reader. */
export function describePlace(data: BoardData, place: number, contents: Contents): string[] {
  const { players, deed, heat, jailIsSplit } = contents;
  const square = data.squares[place];
  const inJail = place === JAIL && !jailIsSplit && heat?.labels[IN_JAIL];
  return [
    placeName(data, place, jailIsSplit),
    heat?.labels[place],
    inJail && `${inJail} in jail`,
    square?.kind === "street" && square.group?.replace("_", " "),
    square?.price && money(square.price, data.currency),
    deed && `owned by ${players[deed.owner]?.name}`,
    deed && buildings(deed.level),
    deed?.mortgaged && "mortgaged",
    ...whoIsHere(players, place),
  ].filter((part): part is string => Boolean(part));
}
