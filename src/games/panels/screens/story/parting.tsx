import type { ReactNode } from "react";
import { Button } from "../../../../ui/button.tsx";
import { useText } from "../../../../ui/locale.ts";
import type { EndProps } from "../../../../ui/screens.ts";
import type { Panels } from "../../rules/index.ts";
import { levelFor } from "../../rules/options.ts";
import { Portrait } from "./portrait.tsx";
import { eased } from "./progress.ts";
import { Speech } from "./speech.tsx";

/** What the rival says after a match of the story, and the ways on. */
export function Parting({ client: { options, result }, playAgain }: EndProps<Panels>): ReactNode {
  const t = useText();
  const { rival, level } = options;
  if (!rival) return null;
  const won = result?.outcome.winners.includes(0);
  const mood = won ? "beaten" : "glad";
  const level2 = levelFor(options, 1);
  const easier = eased({ level, level2 }, 1);
  const canEase = !won && (easier.level !== level || easier.level2 !== level2);
  return (
    <Speech stop={rival} picture={<Portrait rival={rival} mood={mood} />} line={t(`tale.${rival}.${mood}`)}>
      {canEase && <Button onClick={() => playAgain(easier)}>{t("tale.easier")}</Button>}
      <a className={won ? "button primary" : "button"} href="#/panels/story">
        {t(won ? "tale.sailOn" : "tale.toMap")}
      </a>
    </Speech>
  );
}
