import type { z } from "zod";
import { type CriticTask, criticPrompt, NO_VERDICT, readObjection } from "../jobs/critic.ts";
import { jsonSchemaOf, type Said } from "../jobs/json.ts";
import { type RouteTask, readRoute, routePrompt } from "../jobs/route.ts";
import { readSlots, slotsPrompt } from "../jobs/slots.ts";

export type RouteProbe = RouteTask & { accept: string[] };

export interface SlotsProbe {
  instructions: string;
  text: string;
  schema: z.ZodType;
  /** Takes every right answer, which is null if the text lacks a value. */
  accept: z.ZodType;
}

export type CriticProbe = Omit<CriticTask, "localeTag"> & { isSound: boolean };

export const routeTrial = (probe: RouteProbe) => ({
  name: probe.message,
  prompt: routePrompt(probe),
  passes: (answer: Said) => probe.accept.includes(readRoute(probe, answer) ?? ""),
});

export function slotsTrial({ instructions, text, schema, accept }: SlotsProbe) {
  const task = { instructions, text, schema: jsonSchemaOf(schema, "input") };
  return {
    name: text,
    prompt: slotsPrompt(task),
    passes: (answer: Said) => accept.safeParse(readSlots(task, answer)).success,
  };
}

export const criticTrial = ({ isSound, ...task }: CriticProbe, localeTag: string) => ({
  name: task.draft,
  prompt: criticPrompt({ ...task, localeTag }),
  passes(answer: Said): boolean {
    const objection = readObjection(answer);
    return objection !== NO_VERDICT && (objection === null) === isSound;
  },
});
