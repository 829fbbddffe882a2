/** An amount in the currency's minor unit: 2999 USD is $29.99, and 2999 JPY is ¥2,999. */
export interface Money {
  minor: number;
  /** An ISO 4217 code. */
  currency: string;
}

/**
 * What an authoritative tool established about one entity. The gate checks replies against facts,
 * and a model that drafts a reply is shown the same ones. Keys of the records are plain-word labels.
 */
export interface Fact {
  /** The sort of entity, as the use-case's policy file names it. */
  kind: string;
  id: string;
  /** The tool looked for this id and found nothing, so nothing else may be said of it. */
  missing?: true;
  /** What a reply may call the entity besides its id, such as the items of an order. */
  names?: string[];
  /** The entity that this one belongs to, such as the order of a ticket. */
  about?: { kind: string; id: string };
  status?: string;
  amounts?: Record<string, Money>;
  quantities?: Record<string, number>;
  /** Calendar dates, as `YYYY-MM-DD`. */
  dates?: Record<string, string>;
  links?: Record<string, string>;
  /** Other exact text, such as a carrier. */
  details?: Record<string, string>;
  /** The actions, as the policy file names them, that this entity proves were taken. */
  actions?: string[];
  /** Text that a reply may repeat between “ and ”. It proves nothing, and the gate reads no claim in it. */
  quotations?: string[];
}

/** Text taken word for word from a document. */
export interface Passage {
  source: string;
  text: string;
}
