// Measures the word solver's speed against the package pf-boggle, and how fast word lists are read and opened.

import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import { parseWordFile } from "../src/games/words/files/word-file.ts";
import { roll } from "../src/games/words/rules/dice.ts";
import { parseLexicon } from "../src/games/words/rules/lexicon.ts";
import { pointsByLength } from "../src/games/words/rules/options.ts";
import { scoreTray, solve } from "../src/games/words/rules/solver.ts";
import { Chance, streamOf } from "../src/kernel/random.ts";
import { percentile, round } from "./statistics.ts";

const BOARDS = 2000;
const RUNS = 3;
const REPEATS = 10;
const PIPED_BOARDS = 200_000;
const peer = createRequire(import.meta.url)("pf-boggle");
const pointsFor = pointsByLength("standard");

/** Returns the processor time that `work` takes, so that other programs do not count. */
function seconds(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

function rolled(language, count) {
  const chance = new Chance(streamOf("bench", language));
  return Array.from({ length: count }, () => roll({ language, size: 4 }, chance));
}

function listWords(lexicon, letters = "", words = []) {
  if (lexicon.find(letters)) words.push(letters);
  for (const letter of lexicon.lettersAfter(letters)) listWords(lexicon, letters + letter, words);
  return words;
}

const { default: french } = await import("../src/games/words/generated/french-words.ts");
const { default: english } = await import("../src/games/words/generated/english-words.ts");

for (const [language, packed] of Object.entries({ fr: french, en: english })) {
  const trays = rolled(language, BOARDS);
  const first = seconds(() => solve(trays[0], parseLexicon(packed)));
  const kilobytes = round(gzipSync(packed, { level: 9 }).length / 1000);
  console.log(`${language}: ${kilobytes} kB gzipped; opened and a first board solved in ${round(first * 1000)} ms`);

  const lexicon = parseLexicon(packed);
  const words = listWords(lexicon);
  for (const tray of trays) {
    const theirs = new Set(peer.solve(tray, words).map(({ word }) => word)).size;
    if (theirs !== scoreTray(tray, lexicon, pointsFor).words) throw new Error(`The solvers differ on ${tray.join("")}`);
  }
  const speed = (repeats, solveOne) =>
    (repeats * BOARDS) /
    seconds(() => {
      for (let repeat = 0; repeat < repeats; repeat++) for (const tray of trays) solveOne(tray);
    });
  const runs = Array.from({ length: RUNS }, () => [
    speed(REPEATS, (tray) => scoreTray(tray, lexicon, pointsFor)),
    speed(1, (tray) => peer.solve(tray, words)),
  ]);
  const [ours, theirs] = [0, 1].map((side) =>
    percentile(
      runs.map((run) => run[side]),
      0.5,
    ),
  );
  console.log(`  ${round(ours)} boards a second, pf-boggle ${round(theirs)}: ${round(ours / theirs)} times as many`);
}

const input = rolled("en", PIPED_BOARDS)
  .map((tray) => tray.map(([letter]) => letter).join(""))
  .join("\n");
const reportTime = "data:text/javascript,process.on('exit',()=>console.log(JSON.stringify(process.cpuUsage())))";
const call = ["--import", reportTime, "dist/node/quadrille.js", "words", "score", "--lang", "en"];
const printed = execFileSync(process.execPath, call, { input, encoding: "utf8", maxBuffer: 2 ** 28 });
const { user, system } = JSON.parse(printed.slice(printed.lastIndexOf("{")));
console.log(`words score, start-up included: ${round((PIPED_BOARDS * 1e6) / (user + system))} boards a second`);

for (const count of [500_000, 2_000_000]) {
  const spellNumber = (number) => [...number.toString(26)].map((digit) => 97 + Number.parseInt(digit, 26));
  const words = Array.from({ length: count }, (_, index) =>
    String.fromCharCode(...spellNumber(Math.imul(index + 1, 0x9e3779b1) >>> 0).reverse()),
  );
  const bytes = Buffer.from(words.join("\n"));
  let packed = "";
  const reading = seconds(() => {
    packed = parseWordFile(bytes).value.packed;
  });
  const opening = seconds(() => parseLexicon(packed).find("word"));
  console.log(`${round(count)} unsorted words: read in ${round(reading)} s, opened in ${round(opening * 1000)} ms`);
}
