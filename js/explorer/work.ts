import { useEffect, useRef, useState } from "preact/hooks";
import { type Model, useMessage } from "../ui";
import type { Traits } from "./types";

const SILENCE = 2000;
const ASK_AGAIN = 10_000;
// While one answer travels back, Python is already at work on the next slice.
const IN_FLIGHT = 2;

/** Ask Python for one short slice of games after another while `active`. Returns whether it has gone quiet. */
export function useWork(model: Model<Traits>, study: "comparison" | "curve", active: boolean): boolean {
  const [silent, setSilent] = useState(false);
  const heard = useRef((_id: string) => {});
  useMessage<{ worked?: string }>(model, (message) => message?.worked && heard.current(message.worked));
  useEffect(() => {
    if (!active) return;
    let id = "";
    let last = performance.now();
    let asked = last;
    const ask = () => {
      asked = performance.now();
      model.send({ do: "work", study, id });
    };
    // A new id disowns the old requests, so that they do not pile up behind a long cell.
    const start = () => {
      id = Math.random().toString(36).slice(2);
      for (let sent = 0; sent < IN_FLIGHT; sent++) ask();
    };
    heard.current = (answered) => {
      if (answered !== id) return;
      last = performance.now();
      setSilent(false);
      ask();
    };
    const watch = setInterval(() => {
      setSilent(performance.now() - last > SILENCE);
      // An answer is lost if the connection drops for a moment.
      if (performance.now() - asked > ASK_AGAIN) start();
    }, 500);
    start();
    return () => {
      heard.current = () => {};
      clearInterval(watch);
      setSilent(false);
    };
  }, [model, study, active]);
  return silent;
}
