/** Whose conversation this is. It comes from the credential or the channel, never from a model. */
export interface ThreadIdentity {
  tenant: string;
  threadId: string;
  usecase: string;
  customerId: string | null;
}
