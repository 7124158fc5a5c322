// Packs the definitions and headwords that the game shows for a word into small files, at build time.

import { fold } from "./sources.mjs";

function sharedStart(forms) {
  let [start] = forms;
  for (const form of forms) while (!form.startsWith(start)) start = start.slice(0, -1);
  return start;
}

/**
 * Packs senses into one table for each first letter, so that a page fetches only what it needs. A row is a headword,
 * the start that its forms share, their endings between commas, and in English its part of speech and definition.
 */
export function packMeanings(senses) {
  const groups = new Map();
  for (const { form, headword, part, definition } of senses) {
    const letter = fold(form)[0];
    const key = `${letter}/${headword}/${part}`;
    if (!groups.has(key))
      groups.set(key, { letter, headword, meaning: definition ? [part, definition] : [], forms: [] });
    groups.get(key).forms.push(form);
  }
  const tables = new Map();
  for (const { letter, headword, meaning, forms } of groups.values()) {
    const start = sharedStart(forms);
    if (!tables.has(letter)) tables.set(letter, []);
    tables.get(letter).push([headword, start, forms.map((form) => form.slice(start.length)).join(), ...meaning]);
  }
  return tables;
}
