// The page of SameGame's campaign (called "story" on screen): the map, and the card of the chosen waypoint.

import "./campaign.css";
import { type ReactNode, useState } from "react";
import { Button } from "../../../../ui/button.tsx";
import { useText } from "../../../../ui/locale.ts";
import { preferences } from "../../../../ui/preferences.ts";
import type { ExtraPageProps } from "../../../../ui/screens.ts";
import { useStore } from "../../../../ui/store.ts";
import type { Panels } from "../../rules/index.ts";
import { RIVALS, type Rival } from "../../rules/rivals.ts";
import { Figure, Portrait } from "../rivals/figure.tsx";
import { DialogueCard } from "./dialogue-card.tsx";
import { IslandPicture } from "./island-picture.tsx";
import { LESSON_TAKEN_KEY } from "./lesson-steps.ts";
import { CampaignMap } from "./map.tsx";
import { easedLevels, furthestWaypoint, lossesTo, RIVAL_SETTINGS, WAYPOINTS, type Waypoint } from "./progress.ts";

function RivalCard({ rival, finished, start }: ExtraPageProps<Panels> & { readonly rival: Rival }): ReactNode {
  const t = useText();
  const settings = RIVAL_SETTINGS[rival];
  const name = t(`campaign.${rival}.name`);
  const losses = lossesTo(rival, finished);
  const play = (easing: number): void =>
    start({ rival, ...easedLevels(settings, easing) }, [{ name: "" }, { name, bot: settings.bot }]);
  const note = `${t(`campaign.${rival}.style`)} ${t("campaign.levels", { ...settings, name })}`;
  return (
    <DialogueCard waypoint={rival} picture={<Figure rival={rival} />} line={t(`campaign.${rival}.before`)} note={note}>
      <Button primary onClick={() => play(0)}>
        {t("campaign.challenge", { name })}
      </Button>
      {losses > 0 && <Button onClick={() => play(losses)}>{t("campaign.easier")}</Button>}
    </DialogueCard>
  );
}

function WaypointCard({ waypoint, ...page }: ExtraPageProps<Panels> & { readonly waypoint: Waypoint }): ReactNode {
  const t = useText();
  const furthest = furthestWaypoint(page.finished);
  const locked = WAYPOINTS.indexOf(waypoint) > WAYPOINTS.indexOf(furthest);
  const picture = <IslandPicture waypoint={waypoint} lit={!locked} />;
  if (locked) {
    return (
      <DialogueCard
        waypoint={waypoint}
        picture={picture}
        line={t("campaign.first", { name: t(`campaign.${furthest}.name`) })}
      />
    );
  }
  if (waypoint !== "lesson" && waypoint !== "ending") return <RivalCard rival={waypoint} {...page} />;
  return (
    <DialogueCard
      waypoint={waypoint}
      picture={picture}
      line={t(`campaign.${waypoint}.line`)}
      note={t(`campaign.${waypoint}.note`)}
    >
      {waypoint === "lesson" ? (
        <a className="button primary" href="#/panels/lesson">
          {t("campaign.learn")}
        </a>
      ) : (
        <div className="panels-all-rivals">
          {RIVALS.map((rival) => (
            <Portrait key={rival} rival={rival} mood="glad" />
          ))}
        </div>
      )}
    </DialogueCard>
  );
}

export default function CampaignPage(page: ExtraPageProps<Panels>): ReactNode {
  const lesson = useStore(preferences)[LESSON_TAKEN_KEY];
  const [picked, setPicked] = useState<Waypoint>();
  const furthest = furthestWaypoint(page.finished);
  const begun = Boolean(lesson) || page.finished.some(({ options }) => options.rival);
  const chosen = picked ?? (begun ? furthest : "lesson");
  return (
    <div className="panels-campaign">
      <CampaignMap furthest={furthest} chosen={chosen} lessonTaken={lesson === true} onChoose={setPicked} />
      <WaypointCard waypoint={chosen} {...page} />
    </div>
  );
}
