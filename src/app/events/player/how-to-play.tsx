import type { ReactNode } from "react";
import type { Manifest } from "../../../games/manifest.ts";
import { useLocale } from "../../../ui/locale.ts";
import { useKeyLabels } from "../../help/use-key-labels.ts";
import type { OptionsAndPlayers } from "../../match/match-mode.ts";
import { tipSetOf } from "../../match/tip-set.ts";

/** The next game's tips, for a player who is new to it. They are read while waiting, since a round's clock would not stop for them. */
export function HowToPlay({ game, match }: { readonly game: Manifest; readonly match: OptionsAndPlayers }): ReactNode {
  const { t, list } = useLocale();
  const label = useKeyLabels();
  const { key, isSeen } = tipSetOf(game, match);
  return (
    !isSeen() && (
      <section className="stack wraps">
        <h3 className="caption">{t("match.howToPlay")}</h3>
        <ol className="match-tips">
          {list<string>(key).map((tip) => (
            <li key={tip}>{label(tip)}</li>
          ))}
        </ol>
      </section>
    )
  );
}
