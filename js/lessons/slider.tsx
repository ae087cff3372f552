import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Button, type Model, useTrait } from "../ui";
import "./slider.css";

type Traits = { label: string; stops: string[]; position: number; interval: number };

export function Slider({ model }: { model: Model<Traits> }) {
  const [label, stops, interval] = [model.get("label"), model.get("stops"), model.get("interval")];
  const [position, setPosition] = useTrait(model, "position");
  // Python redraws only when the handle is let go, since a picture takes longer than a drag's step.
  const [dragged, setDragged] = useState<number | null>(null);
  useLayoutEffect(() => setDragged(null), [position]);
  const [playing, setPlaying] = useState(false);
  const last = stops.length - 1;
  useEffect(() => {
    if (!playing) return;
    if (position === last) return setPlaying(false);
    const timer = setTimeout(() => setPosition(position + 1), interval);
    return () => clearTimeout(timer);
  }, [playing, position]);
  const toggle = () => {
    if (!playing && position === last) setPosition(0);
    setPlaying(!playing);
  };
  const shown = dragged ?? position;
  return (
    <div class="mw-slider">
      {interval > 0 && (
        <Button size="small" onClick={toggle}>
          {playing ? "Pause" : "▶ Play"}
        </Button>
      )}
      <span aria-hidden="true">{label}</span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={stops[shown]}
        min={0}
        max={last}
        value={shown}
        onInput={(event) => setDragged(event.currentTarget.valueAsNumber)}
        onChange={(event) => setPosition(event.currentTarget.valueAsNumber)}
      />
      <b class="mw-number" aria-hidden="true">
        {stops[shown]}
      </b>
    </div>
  );
}
