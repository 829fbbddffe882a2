import { randomUUID } from "node:crypto";
import { lookup } from "node:dns";
import { once } from "node:events";
import http, { type IncomingMessage, type ServerResponse } from "node:http";
import https from "node:https";
import type { LookupFunction } from "node:net";
import { pipeline } from "node:stream";
import ipaddr from "ipaddr.js";
import { isPublicAddress, RELAY_FAILED, RELAY_REFUSED, withoutBrackets } from "../../shared/public-address.ts";
import { LOOPBACK } from "../project.ts";

type Judge = (address: string) => boolean;

export interface WebRelay {
  /** For `PORCH_WEB_RELAY`. Its path is a secret. */
  url: string;
  close(): void;
}

const isPublic: Judge = (address) => ipaddr.isValid(address) && isPublicAddress(ipaddr.parse(address));

class PrivateAddress extends Error {}

const only = ({ headers }: IncomingMessage, names: string[]) =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => names.includes(name)));

/** The socket connects to the very addresses that were judged, so a name cannot change its answer in between. */
const judgedLookup =
  (isAllowed: Judge): LookupFunction =>
  (host, options, done) =>
    lookup(host, { ...options, all: true }, (error, found) => {
      if (error) done(error, []);
      else if (found.every(({ address }) => isAllowed(address))) done(null, found);
      else done(new PrivateAddress(host), []);
    });

function relay(target: URL, request: IncomingMessage, response: ServerResponse, isAllowed: Judge): void {
  const fail = (error: Error) => {
    if (response.headersSent) response.destroy();
    else response.writeHead(502, { [error instanceof PrivateAddress ? RELAY_REFUSED : RELAY_FAILED]: "true" }).end();
  };
  const host = withoutBrackets(target.hostname);
  if (ipaddr.isValid(host) && !isAllowed(host)) {
    fail(new PrivateAddress(target.hostname));
    return;
  }
  const headers = only(request, ["accept", "user-agent"]);
  const options = { headers, lookup: judgedLookup(isAllowed), autoSelectFamily: true, agent: false };
  const outgoing = (target.protocol === "https:" ? https : http).get(target, options, (page) => {
    const { statusCode = 0 } = page;
    const status = statusCode >= 200 && statusCode < 600 ? statusCode : 502;
    response.writeHead(status, only(page, ["content-type", "content-encoding", "location", "x-robots-tag"]));
    pipeline(page, response, () => {});
  });
  outgoing.on("error", fail);
  response.on("close", () => outgoing.destroy());
}

/**
 * Fetches web pages for the local Worker, whose own `fetch` can reach this machine's network and cannot tell where a
 * name leads. It follows no redirect.
 */
export async function serveWebRelay(isAllowed: Judge = isPublic): Promise<WebRelay> {
  const path = `/${randomUUID()}`;
  const server = http.createServer((request, response) => {
    const asked = URL.parse(request.url ?? "", `http://${LOOPBACK}`);
    const target = asked?.pathname === path ? URL.parse(asked.searchParams.get("url") ?? "") : null;
    if (target && /^https?:$/.test(target.protocol) && !target.username && !target.password)
      relay(target, request, response, isAllowed);
    else response.writeHead(400).end();
  });
  await once(server.listen(0, LOOPBACK).unref(), "listening");
  const address = server.address();
  if (!address || typeof address === "string") throw new Error("The web relay got no port.");
  return { url: `http://${LOOPBACK}:${address.port}${path}`, close: () => server.close().closeAllConnections() };
}
