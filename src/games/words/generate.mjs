// A build step that writes the built-in word lists and their definitions into `generated/`, from npm packages.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { packMeanings } from "./lists/meanings.mjs";
import { PLAYABLE, pack } from "./lists/pack.mjs";
import { fold } from "./lists/sources.mjs";

const folder = new URL("generated/", import.meta.url);

const LANGUAGES = {
  async en() {
    const list = (await import("./lists/english.mjs")).englishList();
    return { name: "english", list, senses: (await import("./lists/wordnet.mjs")).englishSenses(list) };
  },
  async fr() {
    const list = (await import("./lists/french.mjs")).frenchList();
    const senses = [...list.headwordsOf].flatMap(([form, headwords]) =>
      headwords.map((headword) => ({ form, headword })),
    );
    return { name: "french", list, senses };
  },
};

async function write(language) {
  const { name, list, senses } = await LANGUAGES[language]();
  const source = `const packed: string = ${JSON.stringify(pack(list))};\nexport default packed;\n`;
  writeFileSync(new URL(`${name}-words.ts`, folder), source);
  // Only a test reads the plain list. It checks the packed one against it, and would take as long to make it again.
  writeFileSync(new URL(`plain-${language}.txt`, folder), list.words.join("\n"));
  for (const [letter, rows] of packMeanings(senses.filter(({ form }) => PLAYABLE.test(fold(form)))))
    writeFileSync(new URL(`meanings/${language}-${letter}.json`, folder), JSON.stringify(rows));
}

// Each language takes many seconds, so it has a thread of its own. One that fails ends the process with its error.
if (isMainThread) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(new URL("meanings/", folder), { recursive: true });
  for (const language of Object.keys(LANGUAGES)) new Worker(new URL(import.meta.url), { workerData: language });
} else await write(workerData);
