import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createSecureServer, createServer, type Http2Session } from "node:http2";
import { isIPv6 } from "node:net";
import { connectNodeAdapter } from "@connectrpc/connect-node";
import { MAX_CALL_BYTES } from "../../../shared/api/tools.ts";
import { type ConnectionOptions, isLoopback, workerUrl } from "../../connection.ts";
import { messageOf, warn } from "../../terminal.ts";
import type { Transport } from "../transports.ts";
import { addCalls } from "./calls.ts";
import { addHealth } from "./health.ts";
import { addReflection } from "./reflection.ts";

export interface GrpcOptions extends Pick<ConnectionOptions, "url"> {
  host: string;
  usecase?: string;
  grpcCert?: string;
  grpcKey?: string;
}

const SETTINGS = { maxConcurrentStreams: 100 };

/** `--grpc`: native gRPC over HTTP/2. */
export async function startGrpc(port: number, options: GrpcOptions, stopping: AbortSignal): Promise<Transport> {
  const url = workerUrl(options);
  const handler = connectNodeAdapter({
    routes(router) {
      addCalls(router, url, options.usecase);
      addHealth(router, url, stopping);
      addReflection(router);
    },
    connect: false,
    grpcWeb: false,
    readMaxBytes: MAX_CALL_BYTES,
  });
  const tls = readCertificate(options);
  const server = tls
    ? createSecureServer({ ...tls, settings: SETTINGS }, handler)
    : createServer({ settings: SETTINGS }, handler);
  const sessions = new Set<Http2Session>();
  server.on("session", (session) => {
    sessions.add(session);
    session.once("close", () => sessions.delete(session));
  });

  const host = isIPv6(options.host) ? `[${options.host}]` : options.host;
  await once(server.listen(port, options.host), "listening").catch((error) => {
    throw new Error(`gRPC cannot listen on ${host}:${port}: ${messageOf(error)}`);
  });
  const address = server.address();
  const bound = `${host}:${address && typeof address === "object" ? address.port : port}`;
  if (!tls && !isLoopback(new URL(`http://${bound}`))) {
    warn("Callers' keys will cross the network in the clear. Give --grpc-cert and --grpc-key, or put TLS in front.");
  }
  console.log(`gRPC at ${bound} (${tls ? "TLS" : "plaintext"}), for the Worker at ${url}.`);

  return {
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      for (const session of sessions) session.close();
      await closed;
    },
  };
}

function readCertificate({ grpcCert, grpcKey }: GrpcOptions) {
  if (grpcCert === undefined && grpcKey === undefined) return undefined;
  if (grpcCert === undefined || grpcKey === undefined) throw new Error("Give both --grpc-cert and --grpc-key.");
  return { cert: readFileSync(grpcCert), key: readFileSync(grpcKey) };
}
