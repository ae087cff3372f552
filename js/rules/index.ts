export { RulesEditor } from "./editor";
export { differing, inWords, summarize } from "./form";
export { type RulesLink, useRulesLink } from "./link";
export { NumberField } from "./number-field";
export { Tabs } from "./tabs";
export type { Option, RulesForm, RulesSchema } from "./types";
