import { mkdirSync, writeFileSync } from "node:fs";
import { englishList } from "./lists/english.mjs";
import { frenchList } from "./lists/french.mjs";
import { pack } from "./lists/pack.mjs";

const folder = new URL("generated/", import.meta.url);
mkdirSync(folder, { recursive: true });
for (const [name, list] of Object.entries({ french: frenchList, english: englishList })) {
  const source = `const packed: string = ${JSON.stringify(pack(list()))};\nexport default packed;\n`;
  writeFileSync(new URL(`${name}-words.ts`, folder), source);
}
