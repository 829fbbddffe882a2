/** A failure of the service behind a tool. It counts against the breaker, and its message is shown to the caller. */
export class Outage extends Error {}
