import type { Specialist } from "porch";
import { escalateToHuman } from "porch";
import { knowledgeSearch, llmInference, loadWebPage, mathSolver, webSearch } from "./tools/reads.ts";
import { scheduleMeeting } from "./tools/schedule-meeting.ts";

const READS = [webSearch, mathSolver, loadWebPage, knowledgeSearch, llmInference];

export const research: Specialist = { name: "research", tools: READS };

/** For a request that may fall to a model's plan, which an imported tool may serve. */
export const openResearch: Specialist = { ...research, imports: ["*"] };

export const calendar: Specialist = { name: "calendar", tools: [scheduleMeeting] };

export const general: Specialist = { name: "general", tools: [...READS, scheduleMeeting], imports: ["*"] };

export const escalation: Specialist = { name: "escalation", tools: [escalateToHuman], budget: { toolCalls: 1 } };
