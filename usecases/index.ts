import { createWorker } from "porch";
import { helpdesk } from "./helpdesk/index.ts";

const worker = createWorker({ usecases: [helpdesk] });

export const { ThreadObject, BreakerObject, ProberObject, RouterObject, LibraryObject } = worker;
export default worker.handler;
