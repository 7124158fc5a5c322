// The types of text keys and refusal codes. Both come from the English language files, so a wrong one does not compile.

/**
 * The English language files, by folder. Each `text` folder adds its own in its `keys.d.ts`. Those declarations are not
 * published, so for a program that uses the package this stays empty, and any string is a key or a code.
 */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to from other files
export interface TextFiles {}

/** A key without the suffix that selects its plural form, or its form for the reader. */
type WithoutSuffix<Key> = Key extends `${infer Stem}_${"one" | "other" | "you"}` ? Stem : Key;

/** The dotted paths to the texts, and to the lists of texts, in a language file. */
type PathsIn<Texts> = Texts extends unknown
  ? {
      [Key in keyof Texts & string]: Texts[Key] extends string | readonly unknown[]
        ? WithoutSuffix<Key>
        : `${Key}.${PathsIn<Texts[Key]>}`;
    }[keyof Texts & string]
  : never;

type WithoutPrefix<Key, Prefix extends string> = Key extends `${Prefix}.${infer Rest}` ? Rest : never;

/** The key of a text in any language file. */
export type TextKey = [keyof TextFiles] extends [never] ? string : PathsIn<TextFiles[keyof TextFiles]>;

/** What can follow a prefix in a key: `KeyUnder<"player.bot">` is `"easy" | "medium" | "expert"`. */
export type KeyUnder<Prefix extends string> = WithoutPrefix<TextKey, Prefix>;

/** The code of a refusal: one for which some language file has the text `refusal.<code>`. */
export type RefusalCode = [keyof TextFiles] extends [never] ? string : KeyUnder<"refusal">;

/** Looks up the text under a key in the reader's language, and fills its placeholders from `params`. */
export type Translate = (key: TextKey, params?: Readonly<Record<string, unknown>>) => string;

/** Accepts a key that is known only at run time, such as `stats.<name>` for any game's stat. The compiler cannot check it. */
export function uncheckedKey(key: string): TextKey {
  return key as TextKey;
}

/** Accepts a refusal code that is known only at run time, such as one read from storage. The compiler cannot check it. */
export function uncheckedCode(code: string): RefusalCode {
  return code as RefusalCode;
}
