import { Refusal } from "../tools/packs/refusal.ts";

/** Why a page was not read. */
export type WebReason =
  | "bad_url"
  | "not_http"
  | "credentials"
  | "private_address"
  | "too_many_redirects"
  | "not_found"
  | "denied"
  | "not_text";

export class WebRefusal extends Refusal<WebReason> {}
