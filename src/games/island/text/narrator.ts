import type { HistoryLine, Narrator, NarratorContext } from "../../../kernel/narrator.ts";
import type { Translate } from "../../../kernel/translate.ts";
import { type Flood, type IslandEvent, isFlood } from "../rules/events.ts";
import type { SunkenIsland } from "../rules/index.ts";
import type { Spot } from "../rules/island.ts";
import type { Intent } from "../rules/moves.ts";
import type { Place } from "../rules/places.ts";

/** A player's name for the middle of a sentence, where "You" takes a small letter. */
export function objectName(name: string | undefined, t: Translate): string {
  return name === t("player.you") ? t("history.you") : (name ?? "");
}

/** The words for what an intent names. */
export function factsOf(
  { place, element }: Intent & { readonly place?: Place },
  name: string | undefined,
  t: Translate,
): Record<string, unknown> {
  return {
    name: objectName(name, t),
    place: t(`the.${place ?? "heliport"}`),
    artefact: t(`theArtefact.${element ?? "any"}`),
  };
}

function tellAt(type: string, { cell, place }: Spot, t: Translate, name?: string): HistoryLine {
  return { text: t(`history.${type}`, { place: t(`the.${place}`), name }), spots: [{ board: 0, cell }] };
}

function tellDeed(
  deed: Exclude<IslandEvent, Flood>,
  { t, names, options }: NarratorContext<SunkenIsland>,
): HistoryLine {
  switch (deed.type) {
    case "searched":
      return deed.found
        ? { text: t("history.found", { key: t(`aKey.${deed.found}`) }), tone: "good" }
        : { text: t("history.nothing") };
    case "gave": {
      const gift = t(`${options.rules === "keys" ? "aKey" : "aCard"}.${deed.element}`);
      return { text: t("history.gave", { gift, name: objectName(names[deed.to], t) }) };
    }
    case "took":
      return { text: t("history.took", { artefact: t(`theArtefact.${deed.element}`) }), tone: "good" };
    case "drew":
    case "discarded":
      return { text: t(`history.${deed.type}`, { card: t(`aCard.${deed.card}`) }) };
    case "rose":
      return { text: t("history.rose", { water: deed.water }), tone: "bad" };
    case "left":
      return { text: t("history.left"), tone: "good" };
    case "said":
      return {
        text: t("history.said", { words: t(`say.${deed.aim}`, factsOf(deed, names[deed.to ?? deed.seat], t)) }),
      };
    case "led":
    case "airlifted":
      return tellAt(deed.type, deed, t, deed.seats.map((seat) => objectName(names[seat], t)).join(", "));
    default:
      return tellAt(deed.type, deed, t);
  }
}

const narrator: Narrator<SunkenIsland> = {
  narrate(event, context) {
    const { t } = context;
    if (!isFlood(event)) {
      const spots = "cell" in event && event.cell !== undefined ? [{ board: 0, cell: event.cell }] : [];
      return [{ who: event.seat, spots, ...tellDeed(event, context) }];
    }
    return [
      { ...tellAt(event.type, event, t), tone: event.type === "sank" ? "bad" : "warm" },
      ...event.swept.map((swept): HistoryLine => ({ who: swept.seat, ...tellAt("swept", swept, t), tone: "odd" })),
    ];
  },
};

export default narrator;
