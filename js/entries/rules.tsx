import { RulesEditor, type RulesForm, type RulesSchema, useRulesLink } from "../rules";
import { type Model, mount, useTrait } from "../ui";

type Traits = { _schema: RulesSchema; _form: RulesForm };

function App({ model }: { model: Model<Traits> }) {
  const [form, setForm] = useTrait(model, "_form");
  const link = useRulesLink(model);
  return (
    <div class="mw-card mw-rules-widget">
      <RulesEditor schema={model.get("_schema")} value={form} onChange={setForm} link={link} />
    </div>
  );
}

export default mount(App);
