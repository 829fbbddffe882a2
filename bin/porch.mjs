#!/usr/bin/env node
import { checkout, launch } from "./launcher/launch.mjs";

// npm runs a script in the checkout, but a relative path on its command line is relative to where it was typed.
const { INIT_CWD, npm_lifecycle_event: script = "" } = process.env;
if (INIT_CWD && ["start", "porch"].includes(script) && process.cwd() === checkout) process.chdir(INIT_CWD);
delete process.env.INIT_CWD;

await launch(() => import("../cli/main.ts"));
