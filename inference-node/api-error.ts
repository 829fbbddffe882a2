/** An `ApiError` as it crosses between processes. */
export type Refusal = Pick<ApiError, "status" | "code" | "message" | "param">;

/** A refusal that reaches the client in OpenAI's error shape. `param` names the field at fault. */
export class ApiError extends Error {
  readonly status: 400 | 401 | 404 | 413 | 429 | 500 | 503 | 507;
  readonly code: string;
  readonly param: string | null;

  constructor(status: ApiError["status"], code: string, message: string, param: string | null = null) {
    super(message);
    this.status = status;
    this.code = code;
    this.param = param;
  }

  toJSON() {
    const clientType = this.status === 429 ? "rate_limit_error" : "invalid_request_error";
    const type = this.status >= 500 ? "server_error" : clientType;
    return { error: { message: this.message, type, param: this.param, code: this.code } };
  }
}

/** The refusal of a text that is too long, in the words that OpenAI clients look for. */
export function contextOverflow(limit: number, size: string, param: string): ApiError {
  const message = `This model's maximum context length is ${limit} tokens, but ${param} has ${size}. Shorten it.`;
  return new ApiError(400, "context_length_exceeded", message, param);
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
