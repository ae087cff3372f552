import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Heat } from "../board";
import { type Model, useMessage } from "../ui";
import type { Edition, Reply, Request, Speed, View } from "./protocol";

export type Traits = {
  _view: View;
  _edition: Edition;
  _heat: Heat | null;
  _coach_view: unknown;
  speed: Speed;
  heat_map: boolean;
  coach: boolean;
  selected_square: number | null;
  allow_peeking: boolean;
};

/** Send a request, made on the view with this version. A refusal is also shown, unless `quiet`. */
export type Send = (request: Request, version: number, quiet?: boolean) => Promise<Reply>;

const PATIENCE_MS = 1200;

/** This view's conversation with Python: what it has asked, what went wrong, and whether answers are late. */
export function useLink(model: Model<Traits>) {
  const [error, setError] = useState<string | null>(null);
  const [late, setLate] = useState(false);
  const link = useMemo(() => {
    // Every view of a board hears every reply, so each marks its own requests.
    const mark = Math.random().toString(36).slice(2);
    const open = new Map<string, (reply: Reply) => void>();
    let count = 0;
    let timer = 0;
    const watch = () => {
      clearTimeout(timer);
      if (open.size) timer = setTimeout(() => setLate(true), PATIENCE_MS);
    };
    const send: Send = (request, version, quiet = false) =>
      new Promise((resolve) => {
        const id = `${mark}-${count++}`;
        open.set(id, (reply) => {
          if (reply.error && !quiet) setError(reply.error);
          resolve(reply);
        });
        if (open.size === 1) watch();
        model.send({ id, version, request });
      });
    const hear = (reply: Reply) => {
      if (reply.id == null) return setError(reply.error ?? null);
      if (!open.has(reply.id)) return;
      // Python answers in order, so anything older was lost with a dropped connection.
      for (const [id, settle] of open) {
        open.delete(id);
        settle(id === reply.id ? reply : { id, stale: true });
        if (id === reply.id) break;
      }
      setLate(false);
      watch();
    };
    return { send, hear, stop: () => clearTimeout(timer) };
  }, [model]);
  useMessage<Reply>(model, link.hear);
  useLayoutEffect(() => link.stop, [link]);
  return { send: link.send, late, error, clearError: () => setError(null) };
}
