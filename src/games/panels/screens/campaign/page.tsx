// The page of SameGame's campaign (called "story" on screen): the map, and the card of the chosen waypoint.

import "./campaign.css";
import { type ReactNode, useState } from "react";
import { must } from "../../../../kernel/result.ts";
import { Button } from "../../../../ui/button.tsx";
import { lessonStatus } from "../../../../ui/lesson-status.ts";
import { useText } from "../../../../ui/locale.ts";
import type { ExtraPageProps } from "../../../../ui/screens.ts";
import { StarGoals } from "../../../../ui/stars.tsx";
import { formatStep, type LadderProgress, progressOf } from "../../../ladder.ts";
import ladder, { RIVAL_SETTINGS } from "../../ladder.ts";
import type { Panels } from "../../rules/index.ts";
import { RIVALS, type Rival } from "../../rules/rivals.ts";
import { Figure, Portrait } from "../rivals/figure.tsx";
import { DialogueCard } from "./dialogue-card.tsx";
import { IslandPicture } from "./island-picture.tsx";
import { CampaignMap } from "./map.tsx";
import { easedLevels, furthestWaypoint, lossesTo, WAYPOINTS, type Waypoint } from "./progress.ts";

interface CardProps extends ExtraPageProps<Panels> {
  readonly progress: LadderProgress;
}

function RivalCard({ rival, finished, progress, start }: CardProps & { readonly rival: Rival }): ReactNode {
  const t = useText();
  const settings = RIVAL_SETTINGS[rival];
  const name = t(`campaign.${rival}.name`);
  const losses = lossesTo(rival, finished);
  const play = (easing: number): void =>
    start({ rival, ...easedLevels(settings, easing) }, [{ name: "" }, { name, bot: settings.bot }]);
  const index = RIVALS.indexOf(rival);
  const { goals } = formatStep(must(ladder.steps[index]), t);
  const note = `${t(`campaign.${rival}.style`)} ${t("campaign.levels", { ...settings, name })}`;
  return (
    <DialogueCard
      waypoint={rival}
      picture={<Figure rival={rival} />}
      line={t(`campaign.${rival}.before`)}
      note={note}
      goals={<StarGoals goals={goals} earned={progress.stars[index] ?? 0} />}
    >
      <Button primary onClick={() => play(0)}>
        {t("campaign.challenge", { name })}
      </Button>
      {losses > 0 && <Button onClick={() => play(losses)}>{t("campaign.easier")}</Button>}
    </DialogueCard>
  );
}

function WaypointCard({ waypoint, ...page }: CardProps & { readonly waypoint: Waypoint }): ReactNode {
  const t = useText();
  const furthest = furthestWaypoint(page.progress);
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
  const lesson = lessonStatus("panels", "lesson");
  const [picked, setPicked] = useState<Waypoint>();
  const progress = progressOf(ladder, page.finished);
  const begun = lesson !== undefined || page.finished.some(({ options }) => options.rival);
  const chosen = picked ?? (begun ? furthestWaypoint(progress) : "lesson");
  return (
    <div className="panels-campaign">
      <CampaignMap progress={progress} chosen={chosen} lessonTaken={lesson === "taken"} onChoose={setPicked} />
      <WaypointCard waypoint={chosen} progress={progress} {...page} />
    </div>
  );
}
