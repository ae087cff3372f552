import { useState } from "preact/hooks";
import { type BoardData, HeatBoard } from "../board";
import { Button } from "../ui";
import type { Jail, Landing, Side } from "./types";

const MAPS = [
  ["a", "A"],
  ["b", "B"],
  ["difference", "B − A"],
] as const;

export function LandingOdds({ board, landing }: { board: BoardData; landing: Landing }) {
  const [wanted, setWanted] = useState<Side | "difference">("difference");
  const [ownJail, setJail] = useState<Jail | null>(null);
  const [selected, setSelected] = useState<number | null>(null);
  const jail = ownJail ?? landing.jail;
  const maps = landing.maps[jail];
  return (
    <section class="mw-explore-landing" aria-label="Exact landing odds">
      <p>
        <b>{landing.sentence}</b> <span class="mw-muted">{landing.note}</span>
      </p>
      <div class="mw-explore-map">
        <HeatBoard
          data={board}
          heat={maps.difference ? (maps[wanted] ?? maps.a) : maps.a}
          selected={selected}
          onSelect={(square) => setSelected(square === selected ? null : square)}
        />
      </div>
      <div class="mw-explore-line">
        {maps.difference &&
          MAPS.map(([name, label]) => (
            <Button key={name} size="small" aria-pressed={name === wanted} onClick={() => setWanted(name)}>
              {label}
            </Button>
          ))}
        <select
          class="mw-input"
          aria-label="How players treat jail"
          value={jail}
          onChange={(event) => setJail(event.currentTarget.value as Jail)}
        >
          <option value="leave">Leaving jail at once</option>
          <option value="stay">Staying in jail</option>
        </select>
      </div>
    </section>
  );
}
