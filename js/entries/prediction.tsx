import { Prediction } from "../lessons/prediction";
import { mount } from "../ui";

export default mount(Prediction);
