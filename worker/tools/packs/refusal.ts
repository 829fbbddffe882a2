import { InputError } from "../../input-error.ts";

/** A tool's own no, which is no fault of the service behind it. A use-case words its `reason` for the customer. */
export class Refusal<Reason extends string = string> extends InputError {
  readonly reason: Reason;

  constructor(reason: Reason, message: string) {
    super(message);
    this.reason = reason;
  }
}
