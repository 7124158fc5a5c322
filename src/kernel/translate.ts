/** Looks up the text under a key in the reader's language, and fills its placeholders from `facts`. */
export type Translate = (key: string, facts?: Readonly<Record<string, unknown>>) => string;
