import { InputError } from "../input-error.ts";

/** Text for the customer, and the parts of it that stand between “ and ” because they are someone else's words. */
export interface Quoting {
  text: string;
  echoes: string[];
}

/** A no from the service behind a tool, in its own words. The customer is shown them, and a model never is. */
export class QuotedRefusal extends InputError {
  readonly quoting: Quoting;

  constructor(quoting: Quoting) {
    super("The service refused the call.");
    this.quoting = quoting;
  }
}
