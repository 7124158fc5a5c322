import type { Language } from "../../../kernel/language.ts";
import type { Chance } from "../../../kernel/random.ts";
import type { Tray } from "./tray.ts";

type Die = readonly string[];

function parseDice(text: string, q: string): Die[] {
  return text.split(" ").map((die) => [...die].map((face) => (face === "q" ? q : face)));
}

export const DICE: Readonly<Record<Language, readonly Die[]>> = {
  fr: parseDice(
    "bajoqm ralesc libart tokuen rofiax avezdn nulegy medapc sutelp hefsie romasi ginevt rueilw renish tieaao donest",
    "q",
  ),
  en: parseDice(
    "aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy distty eeghnw eeinsu ehrtvw eiosst elrtty himnqu hlnnrz",
    "qu",
  ),
};

export function roll(dice: readonly Die[], chance: Chance): Tray {
  return chance.shuffle(dice).map((die) => chance.pick(die));
}
