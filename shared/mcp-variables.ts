/** `${NAME}`, `${env:NAME}` or VS Code's `${input:some-name}`, each with an optional `:-default`. */
const VARIABLE = /\$\{(?:(env|input):)?([\w.-]+?)(?::-([^}]*))?\}/g;

/** Nobody is there to be asked for an input, so `${input:api-key}` is the variable `API_KEY`. */
const nameOf = (kind: string | undefined, name = "") =>
  kind === "input" ? name.toUpperCase().replace(/\W/g, "_") : name;

/** The variables that a text of `mcp.json` uses. */
export const variablesIn = (text: string) => [...text.matchAll(VARIABLE)].map(([, kind, name]) => nameOf(kind, name));

/** Fills in a text's variables, once. It throws, naming the variable, for one that is unset and has no default. */
export function expandVariables(text: string, variables: object): string {
  const known = new Map(Object.entries(variables));
  return text.replace(VARIABLE, (_, kind: string | undefined, name: string, fallback: string | undefined) => {
    const value: unknown = known.get(nameOf(kind, name));
    if (typeof value === "string" && value !== "") return value;
    if (fallback !== undefined) return fallback;
    throw new Error(`It needs the variable ${nameOf(kind, name)}, which is not set.`);
  });
}

/** The same for each value of a record. */
export const expandEach = (texts: Record<string, string>, variables: object) =>
  Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, expandVariables(text, variables)]));
