import type { ComponentChildren } from "preact";
import { holds, inWords } from "./form";
import { NumberField } from "./number-field";
import type { NamedRow, Option, OptionValues, Preset, RulesSchema } from "./types";

/** What each row needs to draw and to change the rules. */
export interface Editing {
  schema: RulesSchema;
  preset: Preset;
  options: OptionValues;
  currency: string;
  set: (changes: OptionValues) => void;
}

interface RowProps {
  label: string;
  sentence: string;
  /** The options that the row sets. */
  names: string[];
  /** The preset's setting, in words. */
  usual: string;
  editing: Editing;
  children: ComponentChildren;
}

const pick = (values: OptionValues, names: string[]): OptionValues =>
  Object.fromEntries(names.map((name) => [name, values[name] ?? null]));

function Row({ label, sentence, names, usual, editing: { preset, options, set }, children }: RowProps) {
  const original = pick(preset.options, names);
  const changed = !holds(options, original);
  const before = usual ? `${preset.label}: ${usual}` : preset.label;
  const reset = (event: MouseEvent) => {
    // This button is about to go, and the keyboard must not go with it.
    const row = (event.currentTarget as HTMLElement).closest("li");
    row?.querySelector<HTMLElement>("input, select")?.focus();
    set(original);
  };
  return (
    <li class="mw-rules-row" data-changed={changed ? "" : undefined}>
      <div class="mw-rules-about">
        <b>{label}</b>
        {changed && (
          <button
            type="button"
            class="mw-rules-reset"
            aria-label={`Reset ${label} to ${before}`}
            title="Changed. Click to put it back."
            onClick={reset}
          >
            ↺ {before}
          </button>
        )}
        <p class="mw-muted">{sentence}</p>
      </div>
      {children}
    </li>
  );
}

function Switch(props: { label: string; sentence: string; on: boolean; onChange: (on: boolean) => void }) {
  return (
    <input
      type="checkbox"
      role="switch"
      class="mw-rules-switch"
      aria-label={props.label}
      aria-description={props.sentence}
      aria-checked={props.on}
      checked={props.on}
      onChange={(event) => props.onChange(event.currentTarget.checked)}
    />
  );
}

function Control({ option, editing: { options, currency, set } }: { option: Option; editing: Editing }) {
  const { name, label, sentence } = option;
  const value = options[name];
  if (option.kind === "switch") {
    return <Switch label={label} sentence={sentence} on={!!value} onChange={(on) => set({ [name]: on })} />;
  }
  if (option.kind === "choice") {
    return (
      <select
        class="mw-input"
        aria-label={label}
        aria-description={sentence}
        value={String(value)}
        onChange={(event) => set({ [name]: event.currentTarget.value })}
      >
        {option.choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    );
  }
  const number = typeof value === "number" ? value : null;
  return (
    <NumberField option={option} value={number} currency={currency} onChange={(to) => set({ [name]: to })} />
  );
}

function OptionRow({ option, editing }: { option: Option; editing: Editing }) {
  const usual = inWords(option, editing.preset.options[option.name], editing.currency);
  return (
    <Row
      label={option.label}
      sentence={option.sentence}
      names={[option.name]}
      usual={usual}
      editing={editing}
    >
      <Control option={option} editing={editing} />
    </Row>
  );
}

/** One named rule is a switch, and several are a choice. */
function NamedRuleRow({ row, editing }: { row: NamedRow; editing: Editing }) {
  const { schema, preset, options, currency, set } = editing;
  const priced = (text: string) => text.replaceAll("$", () => currency);
  const [first] = row.rules;
  if (!first) return null;
  const names = Object.keys(first.sets);
  const inForce = (values: OptionValues) => row.rules.findIndex(({ sets }) => holds(values, sets));
  const label = priced(row.label);
  const about = { label, sentence: row.sentence, names, editing };
  if (row.rules.length === 1) {
    const defaults = Object.fromEntries(schema.options.map((option) => [option.name, option.default]));
    const toggle = (on: boolean) => set(on ? first.sets : pick(defaults, names));
    return (
      <Row {...about} usual={inForce(preset.options) < 0 ? "off" : "on"}>
        <Switch label={label} sentence={row.sentence} on={inForce(options) === 0} onChange={toggle} />
      </Row>
    );
  }
  const usual = { label: `As in ${preset.label}`, sets: pick(preset.options, names) };
  const rules = inForce(preset.options) < 0 ? [usual, ...row.rules] : row.rules;
  const chosen = rules.findIndex(({ sets }) => holds(options, sets));
  return (
    <Row {...about} usual={priced(row.rules[inForce(preset.options)]?.label ?? "")}>
      <select
        class="mw-input"
        aria-label={label}
        aria-description={row.sentence}
        value={chosen}
        onChange={(event) => set(rules[Number(event.currentTarget.value)]?.sets ?? {})}
      >
        {chosen < 0 && <option value={chosen}>Other amounts</option>}
        {rules.map((rule, index) => (
          <option key={rule.label} value={index}>
            {priced(rule.label)}
          </option>
        ))}
      </select>
    </Row>
  );
}

/** `names` are those of options and of named rows. */
export function Rows({ names, editing }: { names: string[]; editing: Editing }) {
  const { options, named } = editing.schema;
  return (
    <ul class="mw-rules-rows">
      {names.map((name) => {
        const option = options.find((candidate) => candidate.name === name);
        if (option) return <OptionRow key={name} option={option} editing={editing} />;
        const row = named.find((candidate) => candidate.name === name);
        return row && <NamedRuleRow key={name} row={row} editing={editing} />;
      })}
    </ul>
  );
}
