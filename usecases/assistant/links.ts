const WITH_SCHEME = String.raw`\b[a-z][a-z+.-]{1,20}:\/\/[^\s<>"“”]+|\b(?:javascript|data|file):[^\s<>"“”]+`;
const HOST = String.raw`www\.[\w.-]{3,200}|(?:[a-z\d-]{1,63}\.){1,5}(?:com|org|net|edu|gov|io|dev|app|info|co|ai|mx|es|uk)\b`;
const LOCAL = String.raw`localhost(?=[:/])|\d{1,3}(?:\.\d{1,3}){3}(?=:\d|\/[a-z])`;
const LINK = new RegExp(String.raw`${WITH_SCHEME}|(?<![\w@.-])(?:${HOST}|${LOCAL})(?![\w.-]{0,99}@)[^\s<>"“”]*`, "gi");

/** Without the sentence's own punctuation. A bracket stays if the link opened it. */
function trimmed(link: string): string {
  let end = link.length;
  while (/[.,;:!?'’]/.test(link.charAt(end - 1)) || (link.charAt(end - 1) === ")" && !link.includes("("))) end--;
  return link.slice(0, end);
}

/** The links in a message, whether or not they may be read: the tool decides that. */
export const linksIn = (text: string) => [
  ...new Set(
    (text.match(LINK) ?? []).map(trimmed).map((link) => (/^[a-z+-]+:(?!\d)/i.test(link) ? link : `https://${link}`)),
  ),
];

export const withoutLinks = (text: string) => text.replace(LINK, " ");
