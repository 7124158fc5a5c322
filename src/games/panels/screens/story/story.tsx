import "./story.css";
import { type ReactNode, useState } from "react";
import { Button } from "../../../../ui/button.tsx";
import { useText } from "../../../../ui/locale.ts";
import { preferences } from "../../../../ui/preferences.ts";
import type { OwnPageProps } from "../../../../ui/screens.ts";
import { useSource } from "../../../../ui/store.ts";
import type { Panels } from "../../rules/index.ts";
import { RIVALS, type Rival } from "../../rules/rivals.ts";
import { Island } from "./islands.tsx";
import { StoryMap } from "./map.tsx";
import { Portrait } from "./portrait.tsx";
import { BOUTS, eased, furthestStop, lossesTo, STOPS, type Stop } from "./progress.ts";
import { Speech } from "./speech.tsx";
import { LESSON_TAKEN } from "./steps.ts";

function Challenge({ rival, finished, start }: OwnPageProps<Panels> & { readonly rival: Rival }): ReactNode {
  const t = useText();
  const bout = BOUTS[rival];
  const name = t(`tale.${rival}.name`);
  const losses = lossesTo(rival, finished);
  const play = (easing: number): void =>
    start({ rival, ...eased(bout, easing) }, [{ name: "" }, { name, bot: bout.bot }]);
  const note = `${t(`tale.${rival}.way`)} ${t("tale.levels", { ...bout, name })}`;
  return (
    <Speech stop={rival} picture={<Portrait rival={rival} />} line={t(`tale.${rival}.before`)} note={note}>
      <Button primary onClick={() => play(0)}>
        {t("tale.challenge", { name })}
      </Button>
      {losses > 0 && <Button onClick={() => play(losses)}>{t("tale.easier")}</Button>}
    </Speech>
  );
}

function Visit({ stop, ...page }: OwnPageProps<Panels> & { readonly stop: Stop }): ReactNode {
  const t = useText();
  const furthest = furthestStop(page.finished);
  const closed = STOPS.indexOf(stop) > STOPS.indexOf(furthest);
  const picture = <Island stop={stop} lit={!closed} />;
  if (closed) {
    return <Speech stop={stop} picture={picture} line={t("tale.first", { name: t(`tale.${furthest}.name`) })} />;
  }
  if (stop !== "lesson" && stop !== "ending") return <Challenge rival={stop} {...page} />;
  return (
    <Speech stop={stop} picture={picture} line={t(`tale.${stop}.line`)} note={t(`tale.${stop}.note`)}>
      {stop === "lesson" ? (
        <a className="button primary" href="#/panels/lesson">
          {t("tale.learn")}
        </a>
      ) : (
        <div className="panels-guests">
          {RIVALS.map((rival) => (
            <Portrait key={rival} rival={rival} mood="glad" />
          ))}
        </div>
      )}
    </Speech>
  );
}

export default function Narrator(page: OwnPageProps<Panels>): ReactNode {
  const lesson = useSource(preferences)[LESSON_TAKEN];
  const [picked, setPicked] = useState<Stop>();
  const furthest = furthestStop(page.finished);
  const begun = Boolean(lesson) || page.finished.some(({ options }) => options.rival);
  const chosen = picked ?? (begun ? furthest : "lesson");
  return (
    <div className="panels-story">
      <StoryMap furthest={furthest} chosen={chosen} lessonTaken={lesson === true} onChoose={setPicked} />
      <Visit stop={chosen} {...page} />
    </div>
  );
}
