/** What the game board hands to the coach's panel. */
export interface CoachProps {
  /** Python's last answer, or null. */
  data: unknown;
  /** Changes whenever the game does. */
  version: number;
  /** How many moves the game's history holds. */
  move: number;
  /** Nothing is animating and no bot is due, so a slice of work delays nothing. */
  idle: boolean;
  seats: { name: string; token: number; bankrupt: boolean }[];
  squareName(square: number): string;
  money(amount: number): string;
  /** Resolves once Python has answered, dropped or failed the request. */
  ask(request: object): Promise<void>;
  setBadges(badges: Record<number, string> | null): void;
  shownMove: number | null;
  /** Draw a past move, read-only and with the bots paused. Null returns to the game. */
  showMove(move: number | null): Promise<unknown>;
  /** Offer to play on from a past move, as a new game. */
  branch(move: number): void;
}
