import type { ReactNode } from "react";
import { Button } from "../../../../ui/button.tsx";
import { useText } from "../../../../ui/locale.ts";
import type { EndProps } from "../../../../ui/screens.ts";
import type { Panels } from "../../rules/index.ts";
import { levelFor } from "../../rules/options.ts";
import { Figure } from "../rivals/figure.tsx";
import { DialogueCard } from "./dialogue-card.tsx";
import { easedLevels } from "./progress.ts";

/** The card after a campaign match: what the rival says, with buttons to see the map or to try again at easier levels. */
export function AfterMatch({ client: { options, result }, playAgain }: EndProps<Panels>): ReactNode {
  const t = useText();
  const { rival, level } = options;
  if (!rival) return null;
  const won = result?.outcome.winners.includes(0);
  const mood = won ? "beaten" : "glad";
  const level2 = levelFor(options, 1);
  const easier = easedLevels({ level, level2 }, 1);
  const canEase = !won && (easier.level !== level || easier.level2 !== level2);
  return (
    <DialogueCard
      waypoint={rival}
      picture={<Figure rival={rival} mood={won ? "sad" : "glad"} />}
      line={t(`campaign.${rival}.${mood}`)}
    >
      {canEase && <Button onClick={() => playAgain(easier)}>{t("campaign.easier")}</Button>}
      <a className="button" href="#/panels/story">
        {t("campaign.toMap")}
      </a>
    </DialogueCard>
  );
}
