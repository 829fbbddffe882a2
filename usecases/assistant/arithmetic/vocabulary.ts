/** One language's words for arithmetic, in lower case with no accents. A list has commas between its phrases. */
export interface Vocabulary {
  /** By the symbol that `forms.ts` knows them as. `;` ends a step, and `_` says nothing. */
  symbols: Record<string, string>;
  /** By the calculator's name, for functions of one number and of a list. */
  functions: Record<string, string>;
  listFunctions: Record<string, string>;
  numbers: Record<string, number>;
  /** Powers of ten. */
  scales: Record<string, number>;
  /** Words such as "third", which name a part, a power or a root. */
  ordinals: Record<string, number>;
  /** What may stand inside a number, as in "two hundred and five". */
  joiner: string;
  /** Whether the joiner follows the tens, as in "treinta y dos", and not the hundreds. */
  joinsTens: boolean;
  point: string;
  andAHalf: string;
  /** Units that are not plurals. */
  units: string;
  /** Plurals that change the number before them. */
  notUnits: string;
  /** Words before whoever gets a share, as in "each guest". */
  each: string;
  /** How many share something, as in "there are 4 of us", and the words that ask for one share. The second is global. */
  headcount: RegExp;
  asksShare: RegExp;
  /** Names the thing that a first number is the price of. */
  subject: RegExp;
  /** Turns of phrase that mean something only beside certain words, and the plain words for them. Each is global. */
  rewordings: [RegExp, string][];
  /** Whether 1.500 is fifteen hundred, when nothing else in the message shows. */
  dotGroups: boolean;
}

/** Numbers words in order. A word's spellings have `/` between them. */
export const counting = (words: string, first: number, step = 1) =>
  Object.fromEntries(
    words.split(/\s+/).flatMap((forms, index) => forms.split("/").map((form) => [form, first + index * step])),
  );
