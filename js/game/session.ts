import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Action, Edition, Reply, Request, Seat, Table } from "./protocol";

/** What can open over the board or over the side panel. */
export type Sheet =
  | { kind: "seat"; seat: number }
  | { kind: "trade"; seat: number }
  | { kind: "snitch" | "rules" | "menu" | "save" | "load" | "undo" | "finish" | "result" }
  | { kind: "branch"; move: number };

/** What every part of a game in play may read and do. */
export interface Session {
  edition: Edition;
  table: Table;
  /** True while a past move is shown, when nothing may be played. */
  looking: boolean;
  ask(request: Request, quiet?: boolean): Promise<Reply>;
  act(action: Action): Promise<Reply>;
  open(sheet: Sheet | null): void;
  select(square: number | null): void;
  seat(index: number): Seat;
  squareName(square: number): string;
  money(amount: number): string;
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("This part of the board needs a game in play.");
  return session;
}

/** The seats that people still play. */
export function people(table: Table): number[] {
  return table.seats.flatMap((seat, index) => (seat.bot || seat.bankrupt ? [] : [index]));
}

export function succeeded(reply: Reply): boolean {
  return !reply.error && !reply.stale;
}
