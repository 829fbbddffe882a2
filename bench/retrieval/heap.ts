import { z } from "zod";

const Usage = z.object({ usedSize: z.number(), backingStorageSize: z.number().default(0) });
const Reply = z.object({ id: z.number().optional(), result: z.unknown().optional() });

/** Reads an isolate's memory through its inspector. */
export async function openHeap(inspector: URL) {
  const socket = new WebSocket(inspector.href);
  await new Promise((resolve, reject) => {
    socket.addEventListener("open", resolve);
    socket.addEventListener("error", () => reject(new Error(`The inspector at ${inspector} could not be opened.`)));
  });
  const waiting = new Map<number | undefined, (result: unknown) => void>();
  socket.addEventListener("message", ({ data }) => {
    const { id, result } = Reply.parse(JSON.parse(String(data)));
    waiting.get(id)?.(result);
  });

  return {
    /** The heap and the array buffers, with whatever garbage has not been collected yet. */
    async megabytes(): Promise<number> {
      const id = waiting.size + 1;
      const reply = new Promise((resolve) => waiting.set(id, resolve));
      socket.send(JSON.stringify({ id, method: "Runtime.getHeapUsage" }));
      const { usedSize, backingStorageSize } = Usage.parse(await reply);
      return Math.round((usedSize + backingStorageSize) / 2 ** 20);
    },
    close: () => socket.close(),
  };
}
