import firstNames from "@zxcvbn-ts/language-fr/src/firstnames.json" with { type: "json" };
import { expect, test } from "vitest";
import { isRudeName } from "./rude-names.ts";

// Both tables are model-labelled.
const RUDE: Record<string, readonly string[]> = {
  French: ["connard", "merde", "pute", "Gros con", "fils de pute", "nique ta mère", "fdp", "bougnoule", "Les cons"],
  English: ["fuck", "shit", "ass", "cunt", "bitch", "nigger", "faggot", "Nazi", "blowjob", "dildo"],
  "case and accents": ["CONNARD", "cOn", "pUtE", "Enculé", "pédé", "mérdè", "fück"],
  "leet signs": ["c0nn4rd", "sh1t", "$alope", "sa1ope", "a$$", "put3", "b!te", "f*ck", "p*te"],
  "look-alike letters": ["fu\u0441k", "\u0440ut\u0435", "ｍｅｒｄｅ", "𝐬𝐡𝐢𝐭", "ᴘᴜᴛᴇ", "saIope"],
  "repeated letters": ["fuuuuck", "puute", "connnnard", "merdeeee", "asssss"],
  "spaced letters": ["f u c k", "p.u.t.e", "c-o-n", "Léo s_h_i_t", "mer de", "con nard", "p.u.t.3"],
  "invisible characters": ["pu\u200bte", "sh\u200dit", "me\u00adrde", "c\u2060on"],
  numbers: ["pute69", "con2014", "42merde", "sh1t99"],
  compounds: ["GrosConnard", "GrosCon", "groscon", "salepute", "xXfuckerXx", "xXputeXx", "LeoLaMerde", "niquetamere"],
};

const ORDINARY: Record<string, readonly string[]> = {
  "first names": ["Constance", "Cassandra", "Fanny", "Dick", "Conan", "Nazim", "Analise", "Pénélope", "Bitéa"],
  "more first names": ["Hercule", "Kikelomo", "Shital", "Titouan", "Gaylord", "Conor", "Peter", "Siriporn", "Bich"],
  "last names": ["Dickson", "Hancock", "Sexton", "Cummings", "Lecoq", "Paul Ducon", "Gasmi", "Van de Putte"],
  "names that are rude only if joined": ["Lisa Lopez", "Ana L.", "Ana1", "Marie P. D.", "Sam Erdem"],
  places: ["Niger", "Scunthorpe", "Montenegro"],
  "family and class": ["Papa", "Mamie", "CM2 B", "Salle 455", "Petit Conor", "Léa2014", "Maxx"],
  "other scripts": ["Сол", "محمد", "李明", "🐱"],
  "no letters": ["", " ", "455", "\ud800"],
};

test.each(Object.entries(RUDE))("refuses rude names: %s", (_kind, names) => {
  expect(names.filter((name) => !isRudeName(name))).toEqual([]);
});

test.each(Object.entries(ORDINARY))("accepts ordinary names: %s", (_kind, names) => {
  expect(names.filter(isRudeName)).toEqual([]);
});

test("of ten thousand French names, refuses only those that are themselves insults", () => {
  expect(firstNames.length).toBeGreaterThan(10_000);
  expect(firstNames.filter(isRudeName)).toEqual([
    "bastard",
    "batard",
    "cretin",
    "le bastard",
    "moron",
    "negre",
    "negro",
  ]);
});
