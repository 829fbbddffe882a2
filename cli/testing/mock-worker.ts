import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { PorchClient } from "../../shared/client.ts";

/** A loopback server for one test. `answer` gives a status and a body for each "METHOD /path?query". */
export async function mockWorker(answer: (request: string, sent: { body: string; key: string }) => [number, unknown]) {
  const requests: string[] = [];
  const server = createServer(async (request, response) => {
    const line = `${request.method} ${request.url}`;
    requests.push(line);
    const [status, body] = answer(line, {
      body: await text(request),
      key: request.headers.authorization?.replace("Bearer ", "") ?? "",
    });
    response
      .writeHead(status, { "content-type": "application/json" })
      .end(typeof body === "string" ? body : JSON.stringify(body));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  return { url, requests, client: new PorchClient(url, "key") };
}
