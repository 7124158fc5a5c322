import type { Story, StoryContext, StoryLine } from "../../../kernel/story.ts";
import { type Deed, isFlood } from "../rules/events.ts";
import type { SunkenIsland } from "../rules/index.ts";
import type { Spot } from "../rules/island.ts";

type Context = StoryContext<SunkenIsland>;

function locate({ cell, place }: Spot, { t }: Context): Pick<StoryLine, "where" | "spots"> {
  return { where: t(`place.${place}`), spots: [{ board: 0, cell }] };
}

function tellDeed(deed: Deed, context: Context): StoryLine {
  const { t, names } = context;
  switch (deed.type) {
    case "moved":
    case "dried":
      return { ...locate(deed, context), text: t(`story.${deed.type}`) };
    case "searched":
      return deed.found
        ? { text: t("story.found", { key: t(`key.${deed.found}`) }), tone: "good" }
        : { text: t("story.nothing") };
    case "gave":
      return { text: t("story.gave", { key: t(`key.${deed.element}`), name: names[deed.to] }) };
    case "took":
      return { text: t("story.took", { artefact: t(`artefact.${deed.element}`) }), tone: "good" };
  }
}

const story: Story<SunkenIsland> = {
  tell(event, context) {
    const { t } = context;
    if (!isFlood(event))
      return [{ who: event.seat, spots: [{ board: 0, cell: event.cell }], ...tellDeed(event, context) }];
    return [
      { ...locate(event, context), text: t(`story.${event.type}`), tone: event.type === "sank" ? "bad" : "warm" },
      ...event.swept.map(
        (swept): StoryLine => ({ who: swept.seat, ...locate(swept, context), text: t("story.swept"), tone: "odd" }),
      ),
    ];
  },
};

export default story;
