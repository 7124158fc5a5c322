import { readFileSync } from "node:fs";

/** By its path, since these packages do not export their data files. */
export const readPackage = (path) => readFileSync(new URL(`../../../../node_modules/${path}`, import.meta.url), "utf8");

/** Tells the words of an offensive list, with any of these endings. In the list, `*` stands for any letters. */
export function offensiveTest(language, endings = "") {
  const text = readFileSync(new URL(`offensive-${language}.txt`, import.meta.url), "utf8");
  const entries = text.replace(/^#.*/gm, "").trim().split(/\s+/);
  const pattern = new RegExp(`^(${entries.join("|").replaceAll("*", ".*")})(${endings})?$`);
  return (word) => pattern.test(word);
}
