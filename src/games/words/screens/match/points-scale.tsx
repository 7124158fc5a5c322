// The table at the foot of the score pad, which says what a word of each length earns.

import type { ReactNode } from "react";
import { useText } from "../../../../ui/locale.ts";
import { MIN_LETTERS, type Options, POINTS } from "../../rules/options.ts";

export function PointsScale({ options: { points, minLength } }: { readonly options: Options }): ReactNode {
  const t = useText();
  const steps = POINTS[points]
    .slice(0, POINTS[points].findIndex((earned, _, all) => earned === all.at(-1)) + 1)
    .map((earned, index) => ({ earned, letters: MIN_LETTERS + index }))
    .filter(({ letters }) => letters >= minLength);
  return (
    <table className="words-scale">
      <tbody>
        <tr>
          <th scope="row">{t("play.letters")}</th>
          {steps.map(({ letters }, index) => (
            <td key={letters}>{index === steps.length - 1 ? `${letters}+` : letters}</td>
          ))}
        </tr>
        <tr>
          <th scope="row">{t("stats.points")}</th>
          {steps.map(({ letters, earned }) => (
            <td key={letters}>{earned}</td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}
