import type { BoardData } from "../board";

export interface Group {
  key: string;
  label: string;
  squares: number[];
}

const LABELS: Record<string, string> = { railroad: "railroads", utility: "utilities" };

/** The deeds by group: the colours in board order, then railroads and utilities. */
export function groupsOf(board: BoardData): Group[] {
  const groups = new Map<string, Group>();
  board.squares.forEach(({ group: key }, square) => {
    if (!key) return;
    const group = groups.get(key) ?? { key, label: LABELS[key] ?? key.replace("_", " "), squares: [] };
    group.squares.push(square);
    groups.set(key, group);
  });
  return [...groups.values()].sort((a, b) => Number(a.key in LABELS) - Number(b.key in LABELS));
}
