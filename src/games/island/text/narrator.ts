// Turns Sunken Island's events into the lines of the match history, in the reader's language.

import type { Seat } from "../../../kernel/game.ts";
import type { HistoryLine, Narrator, NarratorContext } from "../../../kernel/narrator.ts";
import type { KeyUnder, Translate } from "../../../kernel/translate.ts";
import { uncheckedKey } from "../../../kernel/translate.ts";
import { type FloodEvent, type IslandEvent, isFlood } from "../rules/events.ts";
import type { SunkenIsland } from "../rules/index.ts";
import type { TileRef } from "../rules/island.ts";
import type { Intent } from "../rules/moves.ts";
import type { Place } from "../rules/places.ts";

type Naming = Pick<NarratorContext, "t" | "names" | "you">;

/** A seat's name as the object of a sentence, where the reader is "you" with a small letter. */
export function objectName(seat: Seat, { t, names, you }: Naming): string {
  return seat === you ? t("history.you") : (names[seat] ?? "");
}

/** The params for the text of an intent. `seat` is the explorer whom the text names. */
export function intentParams(
  { place, element }: Intent & { readonly place?: Place },
  seat: Seat,
  naming: Naming,
): Record<string, unknown> {
  const { t } = naming;
  return {
    name: objectName(seat, naming),
    place: t(`the.${place ?? "heliport"}`),
    artefact: t(`theArtefact.${element ?? "any"}`),
  };
}

function lineAt(type: KeyUnder<"history">, { cell, place }: TileRef, t: Translate, name?: string): HistoryLine {
  return { text: t(`history.${type}`, { place: t(`the.${place}`), name }), spots: [{ board: 0, cell }] };
}

function lineOf(event: Exclude<IslandEvent, FloodEvent>, context: NarratorContext<SunkenIsland>): HistoryLine {
  const { t, options } = context;
  switch (event.type) {
    case "searched":
      return event.found
        ? { text: t("history.found", { key: t(`aKey.${event.found}`) }), tone: "good" }
        : { text: t("history.nothing") };
    case "gave": {
      const gift = t(`${options.rules === "keys" ? "aKey" : "aCard"}.${event.element}`);
      return { text: t("history.gave", { gift, name: objectName(event.to, context) }) };
    }
    case "took":
      return { text: t("history.took", { artefact: t(`theArtefact.${event.element}`) }), tone: "good" };
    case "drew":
    case "discarded":
      return { text: t(`history.${event.type}`, { card: t(uncheckedKey(`aCard.${event.card}`)) }) };
    case "rose":
      return { text: t("history.rose", { water: event.water }), tone: "bad" };
    case "left":
      return { text: t("history.left"), tone: "good" };
    case "said":
      return {
        text: t("history.said", {
          words: t(`say.${event.aim}`, intentParams(event, event.to ?? event.seat, context)),
        }),
      };
    case "led":
    case "airlifted":
      return lineAt(
        event.type,
        event,
        t,
        event.seats.map((seat) => objectName(seat, context)).join(` ${t("history.and")} `),
      );
    default:
      return lineAt(event.type, event, t);
  }
}

const narrator: Narrator<SunkenIsland> = {
  narrate(event, context) {
    const { t } = context;
    if (!isFlood(event)) {
      const spots = "cell" in event && event.cell !== undefined ? [{ board: 0, cell: event.cell }] : [];
      return [{ who: event.seat, spots, ...lineOf(event, context) }];
    }
    return [
      { ...lineAt(event.type, event, t), tone: event.type === "sank" ? "bad" : "warm" },
      ...event.swept.map((swept): HistoryLine => ({ who: swept.seat, ...lineAt("swept", swept, t), tone: "odd" })),
    ];
  },
};

export default narrator;
