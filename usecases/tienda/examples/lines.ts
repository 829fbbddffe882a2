/** One example a line. All of the tienda's examples are model-written and model-labelled. */
export const lines = (text: string) => text.trim().split(/\s*\n\s*/);
