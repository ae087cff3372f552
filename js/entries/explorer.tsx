import { Explorer } from "../explorer/explorer";
import { mount } from "../ui";

export default mount(Explorer);
