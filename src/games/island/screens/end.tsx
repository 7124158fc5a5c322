import "./end.css";
import { type ReactNode, useState } from "react";
import { makeCellName } from "../../../kernel/grid.ts";
import type { StoryLine } from "../../../kernel/story.ts";
import { Button } from "../../../ui/button.tsx";
import { History } from "../../../ui/history.tsx";
import type { EndProps } from "../../../ui/screens.ts";
import { storyOf } from "../../../ui/table.ts";
import { useText } from "../../../ui/wording.ts";
import { artefactAt, SIDE } from "../rules/island.ts";
import { isHarderThanGentle, PRESETS } from "../rules/keys/difficulty.ts";
import type { Keys } from "../rules/keys/index.ts";
import { Chart, endingFrames } from "./chart.tsx";
import { Artefacts } from "./panels.tsx";

export function End({ table, playAgain }: EndProps<Keys>): ReactNode {
  const t = useText();
  const [lit, setLit] = useState<StoryLine>();
  const { names, options, mySeats } = table;
  const { island, ending, turn } = table.view;
  const lostArtefact = ending?.reason === "artefact-sunk" && artefactAt(island, ending.cell);
  const stranded =
    ending?.reason === "drowned" || ending?.reason === "walled-in"
      ? names.filter((_, seat) => island.pawns[seat] === ending.cell)
      : [];
  return (
    <div className="island-end">
      {ending?.reason !== "escaped" && mySeats.length > 0 && isHarderThanGentle(options) && (
        <section className="card row island-advice">
          <p>{t("ending.gentler")}</p>
          <Button onClick={() => playAgain(PRESETS.gentle)}>{t("ending.playGentle")}</Button>
        </section>
      )}
      <section className="card stack">
        {ending && (
          <div>
            <h2 className="caption">{t("ending.where")}</h2>
            <b>
              {[
                `${t(`place.${ending.place}`)} (${makeCellName(SIDE, ending.cell)})`,
                ...(lostArtefact ? [t(`artefact.${lostArtefact}`)] : stranded),
              ].join(" · ")}
            </b>
          </div>
        )}
        <Chart
          island={island}
          names={names}
          frames={{ ...endingFrames(ending), ...(lit && { lit: lit.spots?.map(({ cell }) => cell) }) }}
        />
      </section>
      <section className="card stack island-recap">
        <Artefacts island={island} />
        <div className="spread">
          <h2 className="caption">{t("ui.history")}</h2>
          <span className="pill">{t("ending.turn", { turn })}</span>
        </div>
        <History lines={storyOf(table)} names={names} onPoint={setLit} />
      </section>
    </div>
  );
}
