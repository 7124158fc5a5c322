import type { Story, StoryContext, StoryLine } from "../../../kernel/story.ts";
import { type Flood, type IslandEvent, isFlood } from "../rules/events.ts";
import type { SunkenIsland } from "../rules/index.ts";
import type { Spot } from "../rules/island.ts";

type Context = StoryContext<SunkenIsland>;

function locate({ cell, place }: Spot, { t }: Context): Pick<StoryLine, "where" | "spots"> {
  return { where: t(`place.${place}`), spots: [{ board: 0, cell }] };
}

function tellDeed(deed: Exclude<IslandEvent, Flood>, context: Context): StoryLine {
  const { t, names, options } = context;
  switch (deed.type) {
    case "searched":
      return deed.found
        ? { text: t("story.found", { key: t(`key.${deed.found}`) }), tone: "good" }
        : { text: t("story.nothing") };
    case "gave":
      return {
        text: t("story.gave", {
          key: t(`${options.rules === "keys" ? "key" : "card"}.${deed.element}`),
          name: names[deed.to],
        }),
      };
    case "took":
      return { text: t("story.took", { artefact: t(`artefact.${deed.element}`) }), tone: "good" };
    case "drew":
    case "discarded":
      return { text: t(`story.${deed.type}`, { card: t(`card.${deed.card}`) }) };
    case "rose":
      return { text: t("story.rose", { water: deed.water }), tone: "bad" };
    case "left":
      return { text: t("story.left"), tone: "good" };
    case "said": {
      const facts = {
        place: t(`place.${deed.place ?? "heliport"}`),
        name: names[deed.to ?? deed.seat],
        artefact: deed.element ? t(`artefact.${deed.element}`) : t("board.artefacts"),
      };
      return { text: t(`say.${deed.aim}`, facts), tone: "odd" };
    }
    case "led":
    case "airlifted":
      return {
        ...locate(deed, context),
        text: t(`story.${deed.type}`, { name: deed.seats.map((seat) => names[seat]).join(", ") }),
      };
    default:
      return { ...locate(deed, context), text: t(`story.${deed.type}`) };
  }
}

const story: Story<SunkenIsland> = {
  tell(event, context) {
    const { t } = context;
    if (!isFlood(event)) {
      const spots = "cell" in event && event.cell !== undefined ? [{ board: 0, cell: event.cell }] : [];
      return [{ who: event.seat, spots, ...tellDeed(event, context) }];
    }
    return [
      { ...locate(event, context), text: t(`story.${event.type}`), tone: event.type === "sank" ? "bad" : "warm" },
      ...event.swept.map(
        (swept): StoryLine => ({ who: swept.seat, ...locate(swept, context), text: t("story.swept"), tone: "odd" }),
      ),
    ];
  },
};

export default story;
