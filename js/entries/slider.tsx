import { Slider } from "../lessons/slider";
import { mount } from "../ui";

export default mount(Slider);
