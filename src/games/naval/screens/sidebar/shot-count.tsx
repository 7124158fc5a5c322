import type { ReactNode } from "react";
import { useText } from "../../../../ui/locale.ts";
import { type Attack, isHit } from "../../rules/battle.ts";

/**
 * The panel that counts shots and hits in Naval Battle's practice mode, where the player has no fleet and the shots are
 * the score.
 */
export function ShotCount({ attacks }: { readonly attacks: readonly Attack[] }): ReactNode {
  const t = useText();
  const hits = attacks.filter(({ effects }) => effects.some(isHit)).length;
  return (
    <section className="naval-panel naval-shot-count">
      <h2 className="caption">{t("practice.shots")}</h2>
      <strong key={attacks.length}>{attacks.length}</strong>
      <b>{t("practice.hits", { count: hits })}</b>
      <small className="soft">{t("practice.goal")}</small>
    </section>
  );
}
