/** Groups of words that mean the same to the router. */
export const synonyms: string[][] = [];
