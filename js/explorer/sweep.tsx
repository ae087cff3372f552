import { useState } from "preact/hooks";
import { inWords, NumberField, summarize, Tabs } from "../rules";
import { type Model, useTrait } from "../ui";
import { Curve, Sparkline } from "./curve";
import { FigureCell } from "./figures";
import type { Side, Traits } from "./types";
import { Verdict } from "./verdict";

export function SweepView({ model }: { model: Model<Traits> }) {
  const schema = model.get("_schema");
  const ranges = model.get("_ranges");
  const [sweep, setSweep] = useTrait(model, "_sweep");
  const [findings] = useTrait(model, "_curve");
  const forms = { a: useTrait(model, "_form_a")[0], b: useTrait(model, "_form_b")[0] };
  const [wanted, setWanted] = useState<string>();
  const option = schema.options.find(({ name }) => name === sweep.option);
  if (!option) return null;

  const { measures, values } = findings;
  const measure = measures.find(({ name }) => name === wanted) ?? measures[0];
  const spell = (value: number) => inWords(option, value);
  const now = forms[sweep.side].options[option.name];
  const choose = (name: string) => {
    const [low, high] = ranges[name] ?? [sweep.low, sweep.high];
    setSweep({ ...sweep, option: name, low, high });
  };
  const end = (key: "low" | "high", label: string) => (
    <div class="mw-explore-field">
      <span aria-hidden="true">{label}</span>
      <NumberField
        key={option.name}
        option={{ ...option, kind: option.kind === "limit" ? "count" : option.kind }}
        label={label}
        value={sweep[key]}
        currency="$"
        onChange={(value) => value !== null && setSweep({ ...sweep, [key]: value })}
      />
    </div>
  );
  const tabs = measures.map((one) => ({
    name: one.name,
    content: (
      <>
        <span>{one.label}</span>
        <Sparkline values={values} measure={one} />
      </>
    ),
  }));
  return (
    <>
      <div class="mw-explore-fields">
        <label class="mw-explore-field">
          <span>Sweep</span>
          <select
            class="mw-input"
            aria-label="Option to sweep"
            value={sweep.option}
            onChange={(event) => choose(event.currentTarget.value)}
          >
            {schema.options
              .filter(({ name }) => name in ranges)
              .map(({ name, label }) => (
                <option key={name} value={name}>
                  {label}
                </option>
              ))}
          </select>
        </label>
        {end("low", "From")}
        {end("high", "To")}
        <label class="mw-explore-field">
          <span>The other rules</span>
          <select
            class="mw-input"
            value={sweep.side}
            onChange={(event) => setSweep({ ...sweep, side: event.currentTarget.value as Side })}
          >
            {Object.entries(forms).map(([side, form]) => (
              <option key={side} value={side}>
                {side.toUpperCase()}: {summarize(schema, form)}
              </option>
            ))}
          </select>
        </label>
      </div>
      <Verdict model={model} study="curve" findings={findings} />
      {measure && (
        <>
          <div class="mw-explore-curves">
            <Tabs
              label="Figures"
              class="mw-explore-tiles"
              tabs={tabs}
              chosen={measure.name}
              onChoose={setWanted}
            />
            <div role="tabpanel" aria-label={measure.label}>
              <Curve
                values={values}
                measure={measure}
                axis={option.label}
                spell={spell}
                now={typeof now === "number" ? now : null}
              />
            </div>
          </div>
          <p class="mw-explore-note">
            Every value is played on the same dice. The band joins each point's 95% interval, so a wiggle
            inside it may be luck. The verdict compares the two ends only.
          </p>
          <details class="mw-explore-figures">
            <summary>The numbers</summary>
            <table>
              <thead>
                <tr>
                  {[option, ...measures].map(({ label }) => (
                    <th key={label} scope="col">
                      {label}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {values.map((value, index) => (
                  <tr key={value}>
                    <th scope="row">{spell(value)}</th>
                    {measures.map(({ name, figures }) => (
                      <FigureCell key={name} figure={figures[index]} />
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </details>
        </>
      )}
    </>
  );
}
