import { Library } from "../native/library.ts";
import { survey } from "../survey/survey.ts";

/** llama.cpp on one CPU thread, in the test's own process. */
export const library = new Library((await survey({ usesGpu: false, models: [] })).machine.libraries, 1);
