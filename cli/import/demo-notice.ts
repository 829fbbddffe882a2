import { z } from "zod";
import { DemoNotice } from "../../shared/api/demo.ts";
import { printable, warn } from "../terminal.ts";

const Answer = z.object({ demo: DemoNotice });

/** Says that demo data is still there, if an import's answer does. */
export function warnOfDemo(answer: unknown): void {
  const notice = Answer.safeParse(answer).data?.demo?.notice;
  // Someone who came through npm's script has no `porch` on their path.
  const porch = process.env.npm_lifecycle_event === "porch" ? "npm run -s porch --" : "porch";
  if (notice) warn(printable(notice.replace("run: porch", `run: ${porch}`)));
}
