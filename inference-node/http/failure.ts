import { ApiError } from "../api-error.ts";

/** What to tell the client about a thrown value. A fault of the node's own is logged, unless the client has left. */
export function toApiError(error: unknown, request: Request): ApiError {
  if (error instanceof ApiError) return error;
  if (!request.signal.aborted) console.error(error instanceof Error ? error.stack : error);
  return new ApiError(500, "internal_error", "The node failed to answer. Its log has the cause.");
}
