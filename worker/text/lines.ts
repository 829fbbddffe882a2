/** A list written as a block of text: one entry a line, or several with ` | ` between them. */
export const lines = (text: string) => text.trim().split(/\s*\n\s*| \| /);
