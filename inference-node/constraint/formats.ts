// Each pattern describes values that every common validator takes for the format, not all that its standard allows.

const LEAP_YEAR = String.raw`(\d\d(0[48]|[2468][048]|[13579][26])|(0[48]|[2468][048]|[13579][26])00)`;
const DAY = String.raw`((0[13578]|1[02])-(0[1-9]|[12]\d|3[01])|(0[469]|11)-(0[1-9]|[12]\d|30)|02-(0[1-9]|1\d|2[0-8]))`;
const DATE = String.raw`(?!0000)(${LEAP_YEAR}-02-29|\d{4}-${DAY})`;
const CLOCK = String.raw`([01]\d|2[0-3]):[0-5]\d`;
const TIME = String.raw`${CLOCK}:[0-5]\d(\.\d{1,9})?(Z|[+-]${CLOCK})`;
const COUNT = String.raw`\d{1,4}`;
const HOURS = `T(${COUNT}H(${COUNT}M(${COUNT}S)?)?|${COUNT}M(${COUNT}S)?|${COUNT}S)`;
const DAYS = `(${COUNT}Y(${COUNT}M(${COUNT}D)?)?|${COUNT}M(${COUNT}D)?|${COUNT}D)`;
// Two hyphens in a row would claim to be Punycode.
const HOST = "([a-z0-9](-?[a-z0-9]){0,19}\\.){1,4}[a-z]{2,12}";
const EMAIL = `[A-Za-z0-9]([._+-]?[A-Za-z0-9]){0,29}@${HOST}`;
const OCTET = String.raw`(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)`;
const IPV4 = String.raw`(${OCTET}\.){3}${OCTET}`;
const GROUP = "[0-9a-f]{1,4}";
const IPV6 = `((${GROUP}:){7}${GROUP}|(${GROUP}(:${GROUP}){0,3})?::(${GROUP}(:${GROUP}){0,2})?)`;
const URL_CHARACTER = "([A-Za-z0-9._~!$&'()*+,;=:@/-]|%[0-9A-Fa-f]{2})";
const PATH = String.raw`(/${URL_CHARACTER}*)?(\?${URL_CHARACTER}*)?(#${URL_CHARACTER}*)?`;
const URL = String.raw`https?://(${HOST}|${IPV4}|localhost)(:[1-9]\d{1,3})?${PATH}`;
const uuid = (version: string) => `[0-9a-f]{8}-[0-9a-f]{4}-${version}[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}`;

const FORMATS: Record<string, string> = {
  date: DATE,
  time: TIME,
  "date-time": `${DATE}T${TIME}`,
  duration: `P(${COUNT}W|${DAYS}(${HOURS})?|${HOURS})`,
  email: EMAIL,
  "idn-email": EMAIL,
  hostname: HOST,
  "idn-hostname": HOST,
  ipv4: IPV4,
  ipv6: IPV6,
  ipvanyaddress: `(${IPV4}|${IPV6})`,
  uri: URL,
  url: URL,
  iri: URL,
  "uri-reference": `(${URL}|(?!//)${PATH})`,
  uuid: uuid("[1-8]"),
  ...Object.fromEntries([1, 3, 4, 5, 6, 7, 8].map((version) => [`uuid${version}`, uuid(String(version))])),
  base64: "([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?",
  base64url: "([A-Za-z0-9_-]{4})*",
  "json-pointer": "(/([^~/]|~[01])*)*",
};

/** Formats that every string satisfies. */
export const UNRESTRICTED_FORMATS = new Set(["password", "binary", "path"]);

export function formatPattern(format: string): string | undefined {
  return Object.hasOwn(FORMATS, format) ? `^${FORMATS[format]}$` : undefined;
}
