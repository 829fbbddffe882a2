/** A customer's message, as a channel hands it to the thread. */
export interface NewMessage {
  /** Also the id of its turn. A message that is handed over twice is handled once. */
  id: string;
  text: string;
  /** Background for a model. It is never evidence. */
  context?: string | undefined;
  /** It came with a key that has the `staff` scope. */
  byStaffKey?: boolean;
  /** Set when the message answers one confirmation by its id. */
  button?: { actionId: string; approve: boolean } | undefined;
}

export interface InboundMessage extends NewMessage {
  /** Its place in the order of arrival. */
  sequence: number;
  receivedAt: number;
}
