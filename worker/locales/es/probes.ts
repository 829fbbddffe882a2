export { probes } from "../en/probes.ts";
