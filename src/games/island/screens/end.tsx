// Sunken Island's end screen: how the match ended, the final map, the history, and an offer of an easier match.

import "./end.css";
import { type ReactNode, useState } from "react";
import type { HistoryLine } from "../../../kernel/narrator.ts";
import { Button } from "../../../ui/button.tsx";
import { History } from "../../../ui/history.tsx";
import { useLocale } from "../../../ui/locale.ts";
import type { EndProps } from "../../../ui/screens.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { tileAt } from "../rules/island.ts";
import { isHarderThanGentle, PRESETS } from "../rules/keys/difficulty.ts";
import type { Options } from "../rules/options.ts";
import { objectName } from "../text/narrator.ts";
import { endingFrames, IslandMap } from "./map/island-map.tsx";
import { Artefacts } from "./panels.tsx";
import { historyByTurn } from "./turns.ts";

interface EndSummaryProps extends EndProps<SunkenIsland> {
  /** The options to offer after a loss. */
  readonly easier: Partial<Options> | undefined;
}

function EndSummary({ client, playAgain, easier }: EndSummaryProps): ReactNode {
  const { t, language } = useLocale();
  const [pointedLine, setPointedLine] = useState<HistoryLine>();
  const { names, you, options, mySeats } = client;
  const { island, ending, turn } = client.view;
  const params = ending && {
    turn,
    place: t(`the.${ending.place}`),
    artefact: t(`theArtefact.${tileAt(island, ending.cell).artefact ?? "any"}`),
    names: new Intl.ListFormat(language).format(
      island.pawns.flatMap((cell, seat) => (cell === ending.cell ? [objectName(seat, { t, names, you })] : [])),
    ),
  };
  return (
    <div className="island-end">
      {ending?.reason !== "escaped" && mySeats.length > 0 && easier && (
        <section className="card row island-advice">
          <p>{t(`ruleSet.${options.rules}.easier`)}</p>
          <Button onClick={() => playAgain(easier)}>{t(`ruleSet.${options.rules}.playEasier`)}</Button>
        </section>
      )}
      <section className="card stack">
        {ending && (
          <div>
            <h2 className="caption">{t("ending.title")}</h2>
            <p>
              <b>{t(`ending.${ending.reason}`, params)}</b>
            </p>
            {ending.reason !== "escaped" && <p className="soft">{t(`lossAdvice.${ending.reason}`)}</p>}
          </div>
        )}
        <IslandMap
          island={island}
          names={names}
          frames={{
            ...endingFrames(ending),
            ...(pointedLine && { highlighted: pointedLine.spots?.map(({ cell }) => cell) }),
          }}
        />
      </section>
      <section className="card stack island-recap">
        <Artefacts island={island} />
        <h2 className="caption">{t("ui.history")}</h2>
        <History lines={historyByTurn(client, t)} names={names} onPoint={setPointedLine} />
      </section>
    </div>
  );
}

export function KeysEnd(props: EndProps<SunkenIsland>): ReactNode {
  return <EndSummary {...props} easier={isHarderThanGentle(props.client.options) ? PRESETS.gentle : undefined} />;
}

export function CardsEnd(props: EndProps<SunkenIsland>): ReactNode {
  return <EndSummary {...props} easier={props.client.options.level === "novice" ? undefined : { level: "novice" }} />;
}
