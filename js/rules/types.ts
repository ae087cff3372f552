/** These shapes are made by monopoly_widget/widgets/rules_form.py. */
export type OptionValue = number | boolean | string | null;
export type OptionValues = Record<string, OptionValue>;

export interface Option {
  name: string;
  kind: "money" | "percent" | "count" | "limit" | "switch" | "choice";
  group: string;
  label: string;
  sentence: string;
  default: OptionValue;
  low: number;
  high: number;
  choices: { value: string; label: string }[];
}

export interface Preset {
  name: string;
  label: string;
  sentence: string;
  options: OptionValues;
  /** The rows that its players settle before a game. */
  agreed: string[];
}

/** House rules that people know by name. Those that set the same options are alternatives, in one row. */
export interface NamedRow {
  name: string;
  label: string;
  sentence: string;
  rules: { label: string; sets: OptionValues }[];
}

export interface RulesSchema {
  presets: Preset[];
  options: Option[];
  named: NamedRow[];
  /** Options that are house rules whose amount the table chooses. */
  open_amounts: string[];
  largest_file: number;
}

/** Every option's value, and the preset that they are compared with. */
export interface RulesForm {
  preset: string;
  options: OptionValues;
}
