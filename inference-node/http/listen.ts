import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { BlockList, isIPv6 } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { App } from "./app.ts";

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

/** Whether only this machine can reach a server bound to `host`. */
export function isLoopback(host: string): boolean {
  return host === "localhost" || LOOPBACK.check(host, isIPv6(host) ? "ipv6" : "ipv4");
}

/** Serves the app, and gives the origin at which it listens. Port 0 takes any free one. */
export async function listen(app: App, host: string, port: number): Promise<{ server: Server; url: string }> {
  // Longer than clients keep an idle connection, so that one is never closed under a request.
  const server = createServer({ keepAliveTimeout: 120_000 }, getRequestListener(app.fetch));
  await once(server.listen(port, host), "listening").catch((error) => {
    throw new Error(
      error.code === "EADDRINUSE"
        ? `Port ${port} on ${host} is in use. Stop the program that has it, or choose another with --port.`
        : `Cannot listen on port ${port} of ${host} (${error.code}). Choose another --host or --port.`,
    );
  });
  const address = server.address();
  const bound = typeof address === "object" && address ? address.port : port;
  return { server, url: `http://${isIPv6(host) ? `[${host}]` : host}:${bound}` };
}
