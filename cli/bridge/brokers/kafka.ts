import { AuthenticationError, findErrorBy } from "@platformatic/kafka";
import { Outage, pause } from "../outages.ts";
import type { Transport } from "../transports.ts";
import { type BrokerOptions, Caller } from "./caller.ts";
import { clusterOptions, type KafkaSecurity, rootCause } from "./kafka-clients.ts";
import { runSession } from "./kafka-session.ts";

/** `--kafka`: joins the group, and joins it again after any failure. Only a refused first login ends it. */
export async function startKafka(
  brokers: string,
  options: BrokerOptions & KafkaSecurity,
  stopping: AbortSignal,
): Promise<Transport> {
  const cluster = clusterOptions(brokers, options, process.env.PORCH_KAFKA_PASSWORD);
  const name = `Kafka at ${brokers}`;
  const outage = new Outage(name);
  const caller = await Caller.open("Kafka", options, stopping);
  const firstJoin = Promise.withResolvers<void>();
  let hasJoined = false;
  const onJoined = () => {
    hasJoined = true;
    outage.ended();
    firstJoin.resolve();
  };

  const running = (async () => {
    while (!stopping.aborted) {
      await runSession({ cluster, caller, options, closing: stopping, onJoined }).catch((error) => {
        const refused = !hasJoined && findErrorBy(error, "code", AuthenticationError.code);
        if (refused) throw new Error(`${name} refused the bridge's login: ${rootCause(error)}`);
        outage.began(rootCause(error));
      });
      await pause(stopping);
    }
  })().finally(() => caller.close());

  await Promise.race([firstJoin.promise, running]);
  if (hasJoined)
    console.log(`${name}: answering ${options.requests} on ${options.results}, in group ${options.group}.`);
  return { close: () => running };
}
