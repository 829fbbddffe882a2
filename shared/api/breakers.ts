import { z } from "zod";

export const BreakerSetting = z.object({
  state: z.enum(["open", "closed"]).describe("A breaker that is opened here stays open until it is closed here."),
});
export type BreakerSetting = z.infer<typeof BreakerSetting>;

export const ToolBreaker = z.object({ usecase: z.string(), tool: z.string(), state: BreakerSetting.shape.state });
export type ToolBreaker = z.infer<typeof ToolBreaker>;
