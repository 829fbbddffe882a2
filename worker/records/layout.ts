/** A shop platform's export, which its headings give away. */
export interface ShopExport<Column extends string> {
  name: string;
  /** It has one heading of each list. */
  signs: string[][];
  /** In place of the general headings of these columns. */
  headings: Partial<Record<Column, string[]>>;
  /** In place of the general requirements. */
  required?: Column[][];
}

/** What a kind of record looks like in a file. */
export interface Layout<Column extends string> {
  /** For each column, the headings that it may have besides its own name, the surest first. */
  headings: Record<Column, string[]>;
  /** The file needs one column of each list. The first list names a record. */
  required: Column[][];
  /** Headings that are read as a column only when a requirement is otherwise unmet, and then with a note. */
  lastResorts?: Partial<Record<Column, string[]>>;
  /** Where the file lacks the first column of a pair, the second is read as that one. */
  standIns: [Column, Column][];
  /**
   * Columns that are more than one cell's text. `first` takes the first filled cell among its headings, and `all` every
   * one, a line each, whatever numbers the headings have. `prose` may be HTML, and is cut short.
   */
  kinds: Partial<Record<Column, "money" | "quantity" | "first" | "all" | "prose">>;
  exports: ShopExport<Column>[];
  /** What a list of these records is called, as a sheet's name or a key in JSON. */
  names: string[];
  /** The keys in JSON that hold a record's lines or variants. */
  nested: string[];
  /** Mapping this column to `LIST.key` makes `LIST` one of those. */
  lineColumn: Column;
}

/** Each of `parts` before and after each of `names`. */
export function qualified(parts: string[], names: string[]): string[] {
  return parts.flatMap((part) => names.flatMap((name) => [`${part} ${name}`, `${name} ${part}`]));
}
