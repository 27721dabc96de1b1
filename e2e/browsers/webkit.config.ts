import { configFor } from "./config-for";

export default await configFor("webkit");
