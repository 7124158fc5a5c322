// The letter dice for each language and size of board, and how they are rolled into a tray.

import type { Dictionary } from "../../../kernel/dictionary.ts";
import type { Chance } from "../../../kernel/random.ts";
import type { Options } from "./options.ts";
import type { Tray } from "./tray.ts";

type Die = readonly string[];

function parseDice(text: string, q: string): Die[] {
  return text.split(" ").map((die) => [...die].map((face) => (face === "q" ? q : face)));
}

export const DICE: Readonly<Record<Dictionary, readonly Die[]>> = {
  fr: parseDice(
    "bajoqm ralesc libart tokuen rofiax avezdn nulegy medapc sutelp hefsie romasi ginevt rueilw renish tieaao donest",
    "q",
  ),
  en: parseDice(
    "aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy distty eeghnw eeinsu ehrtvw eiosst elrtty himnqu hlnnrz",
    "qu",
  ),
};

const BIG_DICE: typeof DICE = {
  fr: parseDice(
    "mdnsnh gfstey lmtrxs ttrsch bmlndl tmrdbt eiueao rlxssb naateq tcjfsh ieeaoa ndhsnm iaaieo oeueia lcprjs dstlsm nklpfn dwrnlp rznntq rglrvf rvcgrt iioeae euiaeo uiaeoa nsevae",
    "q",
  ),
  en: parseDice(
    "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkqxz ccenst ceiilt ceilpt ceipst ddhnot dhhlor dhlnor dhlnor eiiitt emottt ensssu fiprsy gorrvw iprrry nootuw ooottu",
    "qu",
  ),
};

export function diceOf({ dice, size, language }: Pick<Options, "dice" | "size" | "language">): readonly Die[] {
  if (!dice) return (size === 5 ? BIG_DICE : DICE)[language];
  return language === "en" ? dice.map((die) => die.map((face) => (face === "q" ? "qu" : face))) : dice;
}

const VOWELS = { min: 0.35, max: 0.45, kinds: 4 };
/** The limit on rolls in search of a good mix of vowels, which a player's own dice may never show. */
const MAX_ROLLS = 200;

/** Whether a tray has six or seven vowels in sixteen dice, of four kinds at least. */
function hasGoodMix(tray: Tray): boolean {
  const vowels = tray.filter((face) => /^[aeiou]$/.test(face));
  const share = vowels.length / tray.length;
  return share >= VOWELS.min && share <= VOWELS.max && new Set(vowels).size >= VOWELS.kinds;
}

export function roll(options: Pick<Options, "dice" | "size" | "language" | "vowels">, chance: Chance): Tray {
  for (let rolls = 1; ; rolls++) {
    const tray = chance.shuffle(diceOf(options)).map((die) => chance.pick(die));
    if (!options.vowels || rolls === MAX_ROLLS || hasGoodMix(tray)) return tray;
  }
}

/** Rolls the dice, after passing over this many rolls. */
export function rollAfter(skipped: number, options: Parameters<typeof roll>[0], chance: Chance): Tray {
  for (let count = 0; count < skipped; count++) roll(options, chance);
  return roll(options, chance);
}
