import { useEffect, useRef, useState } from "preact/hooks";
import { type Model, useTrait } from "../ui";
import type { Draft, Traits } from "./types";

const UNDO_STEPS = 200;
const PATIENCE_MS = 1500;

/** The draft, edited here at once and judged by Python afterwards, with undo. */
export function useDraft(model: Model<Traits>) {
  const [draft, setDraft] = useTrait(model, "_draft");
  const past = useRef({ drafts: [] as Draft[], field: undefined as string | undefined }).current;
  const replace = (next: Draft) => setDraft({ ...next, edit: model.get("_draft").edit + 1 });
  return {
    draft,
    canUndo: past.drafts.length > 0,
    change(change: Partial<Draft>, field?: string) {
      if (!field || field !== past.field) past.drafts = [...past.drafts.slice(1 - UNDO_STEPS), draft];
      past.field = field;
      replace({ ...draft, ...change });
    },
    undo() {
      past.field = undefined;
      const previous = past.drafts.pop();
      if (previous) replace(previous);
    },
  };
}

/** Whether `waiting` has been true for long enough to be worth a word. */
export function useLate(waiting: boolean): boolean {
  const [late, setLate] = useState(false);
  useEffect(() => {
    if (!waiting) return setLate(false);
    const timer = setTimeout(() => setLate(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [waiting]);
  return waiting && late;
}
