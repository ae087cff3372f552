import { useEffect, useState } from "preact/hooks";
import { Button, Notice } from "../ui";
import { FileButtons, type Report } from "./files";
import { differing, presetOf } from "./form";
import type { RulesLink } from "./link";
import { type Editing, Rows } from "./rows";
import { Tabs } from "./tabs";
import type { Preset, RulesForm, RulesSchema } from "./types";
import "./rules.css";

const AGREED = "Agree first";
const NAMED = "House rules";
const CHANGES = "Changes";

interface Props {
  schema: RulesSchema;
  value: RulesForm;
  onChange: (value: RulesForm) => void;
  link: RulesLink;
  currency?: string;
  /** Two editors that share these two turn their pages together. */
  page?: string | null;
  onPage?: (page: string | null) => void;
}

/** Python's reason for refusing these rules, if it has one. */
function useContradiction(link: RulesLink, form: RulesForm): string | undefined {
  const [reason, setReason] = useState<string>();
  useEffect(() => {
    let current = true;
    link({ do: "check", form }).then(({ error }) => current && setReason(error));
    return () => {
      current = false;
    };
  }, [link, JSON.stringify(form)]);
  return reason;
}

function pagesOf(schema: RulesSchema, preset: Preset, changed: string[]): Map<string, string[]> {
  const pages = new Map<string, string[]>();
  if (preset.agreed.length > 0) pages.set(AGREED, preset.agreed);
  pages.set(NAMED, [...schema.named.map(({ name }) => name), ...schema.open_amounts]);
  for (const { name, group } of schema.options) pages.set(group, [...(pages.get(group) ?? []), name]);
  return pages.set(CHANGES, changed);
}

export function RulesEditor({ schema, value, onChange, link, currency = "$", ...paging }: Props) {
  const [ownPage, setOwnPage] = useState<string | null>(null);
  const { page: wanted = ownPage, onPage: turnTo = setOwnPage } = paging;
  const [report, setReport] = useState<Report | null>(null);
  const [replaced, setReplaced] = useState<RulesForm | null>(null);
  // A row that is put back stays on the Changes page until the page is turned, so nothing jumps under the hand.
  const [lingering, setLingering] = useState<string[]>([]);
  const contradiction = useContradiction(link, value);

  const preset = presetOf(schema, value);
  const changed = differing(schema, value.options, preset.options).map(({ name }) => name);
  const listed = schema.options
    .map(({ name }) => name)
    .filter((name) => changed.includes(name) || lingering.includes(name));
  const pages = pagesOf(schema, preset, listed);
  const page = wanted !== null && pages.has(wanted) ? wanted : pages.has(AGREED) ? AGREED : NAMED;
  const names = pages.get(page) ?? [];

  const change = (form: RulesForm, previous: RulesForm | null = null) => {
    setReport(null);
    setReplaced(previous);
    onChange(form);
  };
  const openPage = (name: string | null) => {
    setLingering([]);
    turnTo(name);
  };
  const choosePreset = ({ name, options, agreed }: Preset) => {
    change({ preset: name, options }, changed.length > 0 ? value : null);
    openPage(agreed.length > 0 ? AGREED : page);
  };
  const load = (form: RulesForm) => {
    change(form);
    openPage(CHANGES);
  };
  const set: Editing["set"] = (changes) => {
    if (page === CHANGES) setLingering(listed);
    change({ preset: value.preset, options: { ...value.options, ...changes } });
  };

  const tabs = [...pages].map(([name, rows]) => {
    const count = name === AGREED || name === NAMED ? 0 : rows.filter((row) => changed.includes(row)).length;
    const mark = count > 0 && (
      <span class="mw-rules-count">
        {count}
        <span class="mw-sr-only"> changed</span>
      </span>
    );
    return { name, content: [name, " ", mark] };
  });
  return (
    <div class="mw-rules">
      <div class="mw-rules-head">
        <fieldset class="mw-rules-presets" aria-label="Preset">
          {schema.presets.map((one) => (
            <button
              key={one.name}
              type="button"
              aria-pressed={one === preset}
              onClick={() => choosePreset(one)}
            >
              {one.label}
            </button>
          ))}
        </fieldset>
        <FileButtons
          form={value}
          link={link}
          largest={schema.largest_file}
          onLoad={load}
          onReport={setReport}
        />
        <p class="mw-muted">{preset.sentence}</p>
      </div>
      {contradiction && <Notice kind="error">{contradiction}</Notice>}
      {report && (
        <Notice kind={report.kind} onDismiss={() => setReport(null)}>
          {report.text}
        </Notice>
      )}
      {replaced && (
        <Notice onDismiss={() => setReplaced(null)}>
          The preset replaced your changes.{" "}
          <Button size="small" onClick={() => change(replaced)}>
            Bring them back
          </Button>
        </Notice>
      )}
      <div class="mw-rules-body">
        <Tabs label="Groups of options" class="mw-rules-tabs" tabs={tabs} chosen={page} onChoose={openPage} />
        <div key={page} class="mw-rules-page" role="tabpanel" aria-label={page}>
          {page === AGREED && <p class="mw-rules-lead">Settle these at the table before the first roll.</p>}
          {names.length === 0 && <p class="mw-rules-empty">Nothing differs from {preset.label}.</p>}
          <Rows names={names} editing={{ schema, preset, options: value.options, currency, set }} />
        </div>
      </div>
    </div>
  );
}
