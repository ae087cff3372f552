import { Picture } from "./pieces";

export interface Card {
  deck: "chance" | "chest";
  text: string;
  title?: string;
}

const TITLES = { chance: "Chance", chest: "Community Chest" };

export function CardFace({ deck, title, text }: Card) {
  return (
    <span class="mw-drawn" data-deck={deck}>
      <span class="mw-drawn-title">{title ?? TITLES[deck]}</span>
      <span class="mw-drawn-body">
        <Picture name={deck} size="3em" />
        <span>{text}</span>
      </span>
    </span>
  );
}
