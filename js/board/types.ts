export type Point = [x: number, y: number];
export type Box = [x: number, y: number, width: number, height: number];

/** An SVG element as plain data. Python lays the printed board out once, for this and the static picture. */
export type Shape = [tag: string, attributes: Record<string, string | number>, content: string | Shape[]];

export interface Square {
  name: string;
  kind:
    | "go"
    | "street"
    | "railroad"
    | "utility"
    | "chance"
    | "chest"
    | "tax"
    | "jail"
    | "parking"
    | "go_to_jail";
  group: string | null;
  /** The deed's price, or the tax; otherwise 0. */
  price: number;
  icon: string | null;
}

/** Where things go on one square, on a board 1000 units wide. */
export interface Place {
  box: Box;
  band: Box | null;
  /** The middle of the price. */
  label: Point;
  /** The middle of the inner edge, and the angle from it to the board's centre. */
  tab: [x: number, y: number, degrees: number];
  /** Where a token stands alone, and then where each of a crowd stands. */
  spots: Point[];
  print: Shape[];
}

export interface BoardData {
  currency: string;
  squares: Square[];
  /** The forty squares, then the jail cell. */
  places: Place[];
  backdrop: Shape[];
}

export interface Player {
  name: string;
  square: number;
  in_jail?: boolean;
  bankrupt?: boolean;
  /** An index into TOKENS. The default is the seat. */
  token?: number;
}

export interface Deed {
  owner: number;
  level: number;
  mortgaged: boolean;
}

export type Deeds = Record<string, Deed>;

/** Values for 40 or 41 places, coloured and worded by Python. A place with no value has empty strings. */
export interface Heat {
  title: string;
  colors: string[];
  inks: string[];
  labels: string[];
  /** 1 for the highest value; 0 for no value. */
  ranks: number[];
  legend: { colors: string[]; ticks: string[] };
}

export const SQUARE_COUNT = 40;
export const JAIL = 10;
export const FREE_PARKING = 20;
export const IN_JAIL = 40;
export const HOTEL = 5;
