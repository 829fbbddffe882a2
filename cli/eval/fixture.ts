import { once } from "node:events";
import { createServer } from "node:http";
import type { UsecaseDetail } from "../../shared/api/usecases.ts";
import { LOOPBACK } from "../project.ts";
import type { Fixture, Scenario } from "./set-schema.ts";
import { states } from "./statements.ts";

/** Why a scenario that needs the fixture cannot run against this Worker, or null if it can. */
export function whyUnserved({ needs }: Scenario, { web }: UsecaseDetail, port: number | undefined): string | null {
  if (!needs) return null;
  if (port === undefined) return "it needs the set's fixture: give --fixture-port";
  const origin = `http://${LOOPBACK}:${port}`;
  if (needs === "search" && web.search_origin !== origin) {
    return `it needs a Worker started with SEARXNG_URL=${origin} and no SERPER_API_KEY`;
  }
  if (needs === "pages" && ![LOOPBACK, `${LOOPBACK}:${port}`].some((host) => web.allow_hosts.includes(host))) {
    return `it needs a Worker started with FETCH_ALLOW_HOSTS=${LOOPBACK}`;
  }
  return null;
}

/** Serves, on loopback, the pages of whichever fixture is `current`, and its search results as SearXNG would. */
export async function serveFixture(port: number, current: () => Fixture | undefined): Promise<() => void> {
  const server = createServer((request, response) => {
    const url = URL.parse(request.url ?? "", `http://${LOOPBACK}`);
    const page = url && current()?.pages[url.pathname];
    if (page) {
      response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(page);
    } else if (url?.pathname === "/search") {
      const query = url.searchParams.get("q") ?? "";
      const results = current()?.search.find(({ when }) => when.every((one) => states(query, one)))?.results ?? [];
      response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ query, results }));
    } else {
      response.writeHead(404).end();
    }
  }).listen(port, LOOPBACK);
  await once(server, "listening").catch((cause: unknown) => {
    throw new Error(`The fixture cannot listen on port ${port}. Free it, or choose another --fixture-port.`, { cause });
  });
  return () => void server.close().closeAllConnections();
}
