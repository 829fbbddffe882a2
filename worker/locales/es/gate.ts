export { gate } from "../en/gate.ts";
