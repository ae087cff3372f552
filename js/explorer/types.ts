/** These shapes are made in monopoly_widget/widgets/explorer/. */
import type { BoardData, Heat } from "../board";
import type { RulesForm, RulesSchema } from "../rules";

export type Side = "a" | "b";
export type Tab = "compare" | "sweep" | "scenes" | "play";
export type Jail = "leave" | "stay";

/** A simulated number and its interval, also in words. */
export interface Figure {
  value: number;
  low: number;
  high: number;
  text: string;
  range: string;
}

export interface Measured {
  name: string;
  label: string;
  about: string;
  unit: string;
  /** One for each rule set. */
  figures: (Figure | null)[];
  /** The last rule set less the first. */
  difference: Figure | null;
  clear: boolean;
  /** How far from zero the picture of the difference reaches. */
  reach: number;
}

export interface Findings {
  games: number;
  target: number;
  verdict: string;
  tone: "early" | "clear" | "unclear";
  measures: Measured[];
  /** In a sweep, the option's value in each rule set. */
  values: number[];
}

export interface Landing {
  same: boolean;
  sentence: string;
  note: string;
  /** The ways of playing jail under which the odds are drawn. */
  maps: Record<Jail, Record<Side, Heat> & { difference: Heat | null }>;
  jail: Jail;
}

export interface Sweep {
  option: string;
  low: number;
  high: number;
  side: Side;
}

export interface SceneTitle {
  name: string;
  title: string;
  group: string;
  options: string[];
}

export interface Outcome {
  lines: string[];
  refused: boolean;
}

export interface OpenScene {
  name: string;
  title: string;
  story: string;
  ask: string;
  rule_on: boolean;
  /** The board has moved on from the prepared position. */
  played: boolean;
  /** What the engine does with the move, once it has been tried. */
  outcomes: { with_rule: Outcome; without: Outcome } | null;
}

export type Traits = {
  _schema: RulesSchema;
  _board: BoardData;
  _scenes: SceneTitle[];
  _bots: string[];
  _ranges: Record<string, [number, number]>;
  _form_a: RulesForm;
  _form_b: RulesForm;
  _tab: Tab;
  _sweep: Sweep;
  seats: number;
  bot: string;
  _landing: Landing;
  _comparison: Findings;
  _curve: Findings;
  _scene: OpenScene | null;
  _playing: Side | null;
  _error: string;
};
