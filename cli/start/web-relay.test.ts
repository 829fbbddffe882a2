import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { RELAY_FAILED, RELAY_REFUSED } from "../../shared/public-address.ts";
import { serveWebRelay } from "./web-relay.ts";

/** A relay, and a site on this machine that notes each request. */
async function setUp(isAllowed?: () => boolean) {
  const requests: string[] = [];
  const site = createServer((request, response) => {
    requests.push(request.url);
    if (request.url === "/moved") response.writeHead(302, { Location: "/page" }).end();
    else if (request.url === "/dropped") response.destroy();
    else if (request.url === "/broken") response.writeHead(502, { [RELAY_FAILED]: "true" }).end();
    else
      response
        .writeHead(200, {
          "Content-Type": "text/plain",
          "X-Robots-Tag": ["noindex", "nofollow"],
          [RELAY_REFUSED]: "true",
        })
        .end("Here.");
  });
  await once(site.listen(0, "127.0.0.1"), "listening");
  const relay = await serveWebRelay(isAllowed);
  onTestFinished(() => {
    relay.close();
    site.close();
  });
  const get = (host: string, path: string, base = relay.url) =>
    fetch(`${base}?${new URLSearchParams({ url: `http://${host}:${site.address().port}${path}` })}`, {
      redirect: "manual",
    });
  return { get, requests, relay };
}

test.each(["localhost", "127.0.0.1"])("%s leads to a private address, and is never connected to", async (host) => {
  const { get, requests } = await setUp();
  expect((await get(host, "/page")).headers.has(RELAY_REFUSED)).toBe(true);
  expect(requests).toEqual([]);
});

test("passes on an allowed page, and a redirect unfollowed", async () => {
  const { get, requests } = await setUp(() => true);
  const page = await get("localhost", "/page");
  expect([await page.text(), page.headers.get("Content-Type")]).toEqual(["Here.", "text/plain"]);
  expect([page.headers.has(RELAY_REFUSED), page.headers.get("X-Robots-Tag")]).toEqual([false, "noindex, nofollow"]);
  expect((await get("localhost", "/moved")).headers.get("Location")).toBe("/page");
  expect(requests).toEqual(["/page", "/moved"]);
});

test("marks its own 502, and not a site's", async () => {
  const { get } = await setUp(() => true);
  const answers = [await get("127.0.0.1", "/dropped"), await get("127.0.0.1", "/broken")];
  expect(answers.map(({ status, headers }) => [status, headers.has(RELAY_FAILED)])).toEqual([
    [502, true],
    [502, false],
  ]);
});

test("serves no one who lacks its path", async () => {
  const { get, requests, relay } = await setUp(() => true);
  expect((await get("localhost", "/page", new URL("/", relay.url).href)).status).toBe(400);
  expect(requests).toEqual([]);
});
