import type { AnyModel } from "@anywidget/types";
import { useMemo } from "preact/hooks";
import { useMessage } from "../ui";
import type { RulesForm } from "./types";

type Request = { do: "save"; form: RulesForm } | { do: "load"; name: string; base64: string };

interface Answer {
  error?: string;
  text?: string;
  form?: RulesForm;
}

/** Asks Python, which alone reads and writes rules files. */
export type RulesLink = (request: Request) => Promise<Answer>;

export function useRulesLink(model: Pick<AnyModel, "on" | "off" | "send">): RulesLink {
  const waiting = useMemo(() => new Map<string, (answer: Answer) => void>(), []);
  useMessage<{ rules_answer?: Answer; id: string }>(model, (message) => {
    if (!message?.rules_answer) return;
    waiting.get(message.id)?.(message.rules_answer);
    waiting.delete(message.id);
  });
  return useMemo(
    () => (request) =>
      new Promise((resolve) => {
        // Every view hears every answer, so an id must be unlike those of the other views.
        const id = Math.random().toString(36).slice(2);
        waiting.set(id, resolve);
        model.send({ rules_request: request, id });
      }),
    [model, waiting],
  );
}
