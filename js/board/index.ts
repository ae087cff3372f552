import "./board.css";
import "./pieces.css";
import "./effects.css";

export { groupColor, groupInk, TOKENS, tokenColor } from "./artwork";
export { Board } from "./board";
export { CardFace } from "./card";
export { Dice } from "./dice";
export { HeatBoard, HeatLegend } from "./heat";
export { Building, SquareIcon, Token } from "./pieces";
export { usePlayback } from "./playback";
export type { Cue, Party, Scene } from "./scenes";
export type { BoardData, Deed, Deeds, Heat, Player, Square } from "./types";
