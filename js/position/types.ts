import type { BoardData, Deeds } from "../board";
import type { RulesForm, RulesSchema } from "../rules";

export interface Seat {
  name: string;
  cash: number;
  square: number;
  in_jail: boolean;
  jail_misses: number;
  jail_cards: number;
  bankrupt: boolean;
}

export interface Position {
  turn: number;
  pot: number;
  players: Seat[];
  deeds: Deeds;
}

/** What is on the table. It need not be possible: Python says whether it is. */
export interface Draft {
  /** Rises with each change, so that an answer can say which draft it is about. */
  edit: number;
  position: Position;
  rules: RulesForm;
  /** The seats that a bot takes on "Play on". */
  bots: number[];
}

export interface Verdict {
  edit: number;
  problem: string | null;
  /** What the bank has left, in words. */
  stock: string;
}

export interface Share {
  value: number;
  low: number;
  high: number;
}

export interface Chances {
  /** Rises with each slice of work. Asking twice for the same one plays it once. */
  slice: number;
  running: boolean;
  played: number;
  games: number;
  seats: Share[];
  note: string;
}

export type Request =
  { do: "play" | "chances"; draft: Draft } | { do: "advance"; slice: number } | { do: "stop" | "back" };

export type Traits = {
  _board: BoardData;
  _schema: RulesSchema;
  _draft: Draft;
  _verdict: Verdict;
  _chances: Chances | null;
  _playing: boolean;
  _error: string | null;
};
