import { App } from "../game/App";
import { mount } from "../ui";

export default mount(App);
