import { hash } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";

/** What the hub does to one download. `cut`, `reset` and `stall` act after that many bytes of the body. */
export type Fault = {
  cut?: number;
  reset?: number;
  stall?: number;
  status?: number;
  ignoreRange?: boolean;
  corrupt?: boolean;
};

export type MockHub = Awaited<ReturnType<typeof startMockHub>>;

/** A model hub on loopback. A repository that it lacks is refused with 403. */
export async function startMockHub() {
  const hub = {
    url: "",
    repos: new Map<string, Record<string, Buffer>>(),
    /** Decides the fault for the nth download, counted from 0. */
    fault: (_index: number): Fault | undefined => undefined,
    /** When set, listings are never answered. */
    silent: false,
    listings: [] as { authorization?: string }[],
    downloads: [] as { path: string; range?: string; authorization?: string }[],
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };

  const list = (files: Record<string, Buffer>) =>
    Object.entries(files).map(([path, data]) => ({
      type: "file",
      path,
      size: data.length,
      oid: hash("sha1", Buffer.concat([Buffer.from(`blob ${data.length}\0`), data])),
      lfs: path.endsWith(".json") ? undefined : { oid: hash("sha256", data), size: data.length },
    }));

  const send = (request: IncomingMessage, response: ServerResponse, data: Buffer, fault: Fault = {}) => {
    if (fault.status) return response.writeHead(fault.status).end();
    const start = fault.ignoreRange ? 0 : Number(/\d+/.exec(request.headers.range ?? "")?.[0] ?? 0);
    const body = fault.corrupt ? Buffer.alloc(data.length - start, 1) : data.subarray(start);
    response.writeHead(start > 0 ? 206 : 200).flushHeaders();
    if (fault.stall !== undefined) return response.write(body.subarray(0, fault.stall));
    if (fault.reset !== undefined) return response.write(body.subarray(0, fault.reset), () => response.destroy());
    // Unlike a reset, a body that ends early delivers every byte that was sent, so offsets can be asserted.
    return response.end(body.subarray(0, fault.cut));
  };

  const server = createServer((request, response) => {
    const { authorization, range } = request.headers;
    const [, listed] = /^\/api\/models\/(.+)\/tree\/main/.exec(request.url ?? "") ?? [];
    const [, repo, path] = /^\/(.+)\/resolve\/main\/(.+)$/.exec(request.url ?? "") ?? [];
    const files = hub.repos.get(listed ?? repo);
    if (listed) hub.listings.push({ authorization });
    if (hub.silent) return;
    if (!files) return response.writeHead(403).end();
    if (listed) return response.setHeader("content-type", "application/json").end(JSON.stringify(list(files)));
    hub.downloads.push({ path, range, authorization });
    send(request, response, files[path], hub.fault(hub.downloads.length - 1));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  hub.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return hub;
}
