import { differing, PageTabs, RulesEditor, usePages, useRulesLink } from "../rules";
import { Button, type Model, useTrait } from "../ui";
import { Figures } from "./figures";
import { LandingOdds } from "./landing";
import type { Traits } from "./types";
import { SideMark, Verdict } from "./verdict";

function Editors({ model }: { model: Model<Traits> }) {
  const schema = model.get("_schema");
  const [a, setA] = useTrait(model, "_form_a");
  const [b, setB] = useTrait(model, "_form_b");
  const link = useRulesLink(model);
  const pages = usePages(schema, [a, b], "Differences", differing(schema, a.options, b.options), true);
  const sides = [
    { side: "a", form: a, set: setA, other: b, from: "B" },
    { side: "b", form: b, set: setB, other: a, from: "A" },
  ];
  return (
    <div class="mw-explore-editors">
      <PageTabs pages={pages} />
      {sides.map(({ side, form, set, other, from }) => (
        <section key={side} aria-label={`Rules ${side.toUpperCase()}`}>
          <RulesEditor
            schema={schema}
            value={form}
            onChange={set}
            link={link}
            shared={pages}
            mark={<SideMark side={side} />}
            actions={
              <>
                <Button size="small" onClick={() => set(other)}>
                  Copy {from}
                </Button>
                <Button size="small" onClick={() => model.send({ do: "play", side })}>
                  Play these rules
                </Button>
              </>
            }
          />
        </section>
      ))}
    </div>
  );
}

function Results({ model }: { model: Model<Traits> }) {
  const [findings] = useTrait(model, "_comparison");
  const [landing] = useTrait(model, "_landing");
  const parts = [
    <div key="figures" class="mw-explore-simulated">
      <Verdict model={model} study="comparison" findings={findings} />
      <Figures findings={findings} />
      <p class="mw-explore-note">
        A and B throw the same dice. Beneath each is its 95% interval. The interval of B − A is wider than
        that, to allow for judging all the figures at once, again and again as games come in.
      </p>
    </div>,
    <LandingOdds key="landing" board={model.get("_board")} landing={landing} />,
  ];
  return <div class="mw-explore-results">{landing.same ? parts : parts.reverse()}</div>;
}

export function Compare({ model }: { model: Model<Traits> }) {
  return (
    <>
      <Editors model={model} />
      <Results model={model} />
    </>
  );
}
