export { RulesEditor } from "./editor";
export { differing, inWords, summarize } from "./form";
export { type RulesLink, useRulesLink } from "./link";
export { NumberField } from "./number-field";
export { PageTabs, usePages } from "./pages";
export { Tabs } from "./tabs";
export type { Option, RulesForm, RulesSchema } from "./types";
