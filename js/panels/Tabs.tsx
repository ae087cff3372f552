import type { CoachProps } from "../game/coach-seam";
import type { Traits } from "../game/link";
import { type Model, useTrait } from "../ui";
import { Log } from "./Log";

export function Tabs({ model }: { model: Model<Traits>; coach: CoachProps }) {
  const [coaching, setCoaching] = useTrait(model, "coach");
  return (
    <div class="mw-tabs">
      <div class="mw-tabs-strip">
        <button type="button" aria-pressed={!coaching} onClick={() => setCoaching(false)}>
          Log
        </button>
      </div>
      <Log />
    </div>
  );
}
