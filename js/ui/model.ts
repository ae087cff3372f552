import type { AnyModel } from "@anywidget/types";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** A widget's link to Python, where `Traits` is a type that lists its synced traits. */
export type Model<Traits extends Record<string, unknown>> = AnyModel<Traits>;

/** A synced trait as state. Setting it tells Python and every other view. */
export function useTrait<Traits extends Record<string, unknown>, Name extends keyof Traits & string>(
  model: Model<Traits>,
  name: Name,
): [Traits[Name], (value: Traits[Name]) => void] {
  const [, redraw] = useState(0);
  useLayoutEffect(() => {
    const changed = () => redraw((count) => count + 1);
    model.on(`change:${name}`, changed);
    return () => model.off(`change:${name}`, changed);
  }, [model, name]);
  const set = (value: Traits[Name]) => {
    model.set(name, value);
    model.save_changes();
  };
  return [model.get(name), set];
}

/** Hear Python's `widget.send(...)` for as long as the component is on the page. */
export function useMessage<Message>(
  model: Pick<AnyModel, "on" | "off">,
  listener: (message: Message) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const heard = (message: Message) => latest.current(message);
    model.on("msg:custom", heard);
    return () => model.off("msg:custom", heard);
  }, [model]);
}
