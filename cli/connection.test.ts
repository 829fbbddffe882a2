import { afterEach, expect, test, vi } from "vitest";
import { withWorker } from "./connection.ts";
import { mockWorker } from "./testing/mock-worker.ts";

afterEach(() => vi.unstubAllEnvs());

test.each([
  "https://shop.example",
  "http://127.0.0.1.example",
  "http://localhost@shop.example",
  "http://localhost.example",
])("the local key is not offered to %s", async (url) => {
  vi.stubEnv("ADMIN_API_KEY", "local");
  const work = vi.fn();
  await expect(withWorker({ url }, work)).rejects.toThrow("--key or PORCH_API_KEY");
  expect(work).not.toHaveBeenCalled();
});

test("an address without a scheme is named", async () => {
  await expect(withWorker({ url: "localhost:8787", key: "k" }, vi.fn())).rejects.toThrow('not "localhost:8787"');
});

test.each([
  [530, "<html>Tunnel error</html>", /answered 530\. Is that Porch\?/],
  [200, { status: "fine" }, /not as Porch does: status/],
  [401, { error: { code: "unauthorized", message: "Bad key.", request_id: "r" } }, /^Bad key\. Check --key/],
])("an answer of %i becomes a message for people", async (status, body, message) => {
  const { url } = await mockWorker(() => [status, body]);
  await expect(withWorker({ url, key: "k" }, (client) => client.health())).rejects.toThrow(message);
});

test("a list of keys does not stop at its first page", async () => {
  const key = (id: string) => ({ id, tenant: "a", name: null, scopes: ["chat"], created_at: "", revoked_at: null });
  const { client } = await mockWorker((request) => [
    200,
    request.endsWith("cursor=x%26y")
      ? { items: [key("2")], next_cursor: null }
      : { items: [key("1")], next_cursor: "x&y" },
  ]);
  expect((await client.listKeys()).map(({ id }) => id)).toEqual(["1", "2"]);
});
