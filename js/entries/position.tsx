import { PositionEditor } from "../position/editor";
import { mount } from "../ui";

export default mount(PositionEditor);
