// A hook that adds the coach to Sunken Island's match screen: the hint and flood-risk buttons, and their overlays.

import "./coach.css";
import warning from "game-icon:hazard-sign";
import type { Remote } from "comlink";
import { type ReactNode, useMemo, useState } from "react";
import type { Translate } from "../../../../kernel/translate.ts";
import { HintButton } from "../../../../ui/hint-button.tsx";
import { useText } from "../../../../ui/locale.ts";
import type { MatchClient } from "../../../../ui/match-client.ts";
import { UnrankButton } from "../../../../ui/unrank-button.tsx";
import { useHint } from "../../../../ui/use-hint.ts";
import type { hintFor } from "../../bots/coach.ts";
import { floodRisksOf } from "../../bots/flood-risks.ts";
import type { SunkenIsland } from "../../rules/index.ts";
import { tileAt } from "../../rules/island.ts";
import { intentParams } from "../../text/narrator.ts";
import type { Guide } from "../guide.ts";
import { formatRisk, Plan, Risks } from "./overlays.tsx";
import { spawnCoachWorker } from "./spawn-worker.ts";
import type { Coach } from "./worker.ts";

interface Coaching {
  readonly buttons: ReactNode;
  /** `marks` is drawn over the map, and `notes` says the same for each cell to a screen reader. */
  readonly marks: ReactNode;
  readonly notes: readonly (string | undefined)[] | undefined;
  /** The guide's prompt, or the coach's explanation when it may replace the prompt. */
  readonly prompt: string;
}

type Hint = ReturnType<typeof hintFor>;

function explain({ reason }: Hint, { view, names, you }: MatchClient<SunkenIsland>, t: Translate): string {
  const place = reason.cell === undefined ? undefined : tileAt(view.island, reason.cell).place;
  return t(`coach.why.${reason.aim}`, intentParams({ ...reason, place }, reason.to ?? view.active, { t, names, you }));
}

/**
 * Once asked for, the hint updates after each move until the turn ends. Showing a hint or the risks marks the match as
 * helped.
 */
export function useCoach(client: MatchClient<SunkenIsland>, guide: Guide): Coaching {
  const t = useText();
  const { view, takeHint, ranked, result } = client;
  const seat = guide.seat === client.acting ? guide.seat : undefined;
  const [riskySince, setRiskySince] = useState<number>();
  const risky = riskySince !== undefined;
  const {
    shown: hinting,
    answer: hint,
    setShown,
  } = useHint({
    spawn: spawnCoachWorker,
    scope: view.turn,
    position: view,
    request: seat === undefined ? undefined : (coach: Remote<Coach>) => coach.hintFor(view, seat),
  });
  const risks = useMemo(() => (risky && !result ? floodRisksOf(view) : undefined), [risky, result, view]);
  const toggleRisks = (): void => {
    if (!risky) takeHint?.();
    setRiskySince(risky ? undefined : client.log.length);
  };
  const prompt = (): string => {
    const first = hint?.moves[0];
    // The island cannot show which card is meant, so this text gives the instruction and the hint together.
    if (first?.type === "discard" && seat !== undefined) {
      const params = { name: client.names[seat], card: t(`aCard.${first.card}`) };
      return t(seat === client.you ? "coach.discard.you" : "coach.discard.named", params);
    }
    if (guide.promptIsFixed) return guide.prompt;
    if (hinting) return hint ? explain(hint, client, t) : t("coach.thinking");
    return riskySince === client.log.length ? t("coach.risksKey") : guide.prompt;
  };
  return {
    buttons: takeHint && (
      <>
        <HintButton client={{ takeHint, ranked, acting: seat }} shown={hinting} onChange={setShown} />
        <UnrankButton
          unranks={ranked && !risky}
          confirmLabel={t("coach.showRisks")}
          className="compact"
          hotkey="R"
          icon={warning}
          label={t("action.risks")}
          title={t("coach.risksAbout")}
          pressed={risky}
          onClick={toggleRisks}
        >
          {t("action.risks")}
        </UnrankButton>
      </>
    ),
    marks: (
      <>
        {risks && <Risks risks={risks} />}
        {hint && seat !== undefined && <Plan island={view.island} seat={seat} moves={hint.moves} />}
      </>
    ),
    notes: risks?.map((risk) => formatRisk(risk, t)),
    prompt: prompt(),
  };
}
