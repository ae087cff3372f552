import "./theme.css";
import "./controls.css";

export { Button } from "./button";
export { Dialog } from "./dialog";
export { money, percent, signedMoney } from "./format";
export { type Model, useMessage, useTrait } from "./model";
export { mount } from "./mount";
export { Notice } from "./notice";
