import { env } from "cloudflare:workers";
import { deltaChannelHistoryTests, validate } from "@langchain/langgraph-checkpoint-validation";
import { D1Checkpointer } from "./checkpointer.ts";
import { meteredTenant } from "./testing/metered-d1.ts";

const initializer = {
  checkpointerName: "D1Checkpointer",
  createCheckpointer: () => new D1Checkpointer(meteredTenant(env.DB).scope),
};

validate(initializer);
deltaChannelHistoryTests(initializer);
