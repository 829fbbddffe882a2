import { z } from "zod";
import { Name } from "../../shared/api/fields.ts";
import { InputError } from "../input-error.ts";
import type { Checked, Shelf } from "../objects/library-object.ts";
import type { AppContext } from "./context.ts";

export const InUsecase = z.object({ usecase: Name.optional() });

export function shelfOf(c: AppContext, usecase: string | undefined): Shelf {
  return { tenant: c.var.principal.tenant, usecase: c.var.usecases.get(usecase).name };
}

export const bytesOf = async (c: AppContext) => new Uint8Array(await c.req.arrayBuffer());

export function accepted<T>(result: Checked<T>): T {
  if (result.problem !== null) throw new InputError(result.problem);
  return result.value;
}
