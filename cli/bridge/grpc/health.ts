import { Code, ConnectError, type ConnectRouter } from "@connectrpc/connect";
import { pause, workerAnswers } from "../outages.ts";
import { Health, HealthCheckResponse_ServingStatus as Status } from "./generated/health_pb.ts";
import { AgentService, ToolService } from "./generated/porch_pb.ts";

const SERVICES = ["", ToolService.typeName, AgentService.typeName];
const WATCH_MS = 2000;

/** The standard health service. */
export function addHealth(router: ConnectRouter, url: string, stopping: AbortSignal): void {
  // Checks need no key, so those that overlap share one request to the Worker.
  let asking: Promise<boolean> | undefined;
  const statusOf = async (service: string) => {
    if (!SERVICES.includes(service)) return Status.SERVICE_UNKNOWN;
    asking ??= workerAnswers(url).finally(() => {
      asking = undefined;
    });
    return (await asking) ? Status.SERVING : Status.NOT_SERVING;
  };

  router.service(Health, {
    async check({ service }) {
      const status = await statusOf(service);
      if (status === Status.SERVICE_UNKNOWN) throw new ConnectError(`There is no service ${service}.`, Code.NotFound);
      return { status };
    },

    async *watch({ service }, { signal }) {
      const ending = AbortSignal.any([signal, stopping]);
      for (let last: Status | undefined; !ending.aborted; await pause(ending, WATCH_MS)) {
        const status = await statusOf(service);
        if (status !== last) yield { status };
        last = status;
      }
      yield { status: Status.NOT_SERVING };
    },
  });
}
