import { type ReactNode, useCallback, useState } from "react";
import { Link } from "wouter";
import type { Manifest } from "../../games/manifest.ts";
import { wordMode } from "../../kernel/score.ts";
import { Select } from "../../ui/fields.tsx";
import { useLoaded } from "../../ui/use-loaded.ts";
import { useText } from "../../ui/wording.ts";
import { ADDRESS } from "../addresses.ts";
import { BestResults } from "../library/best-results.tsx";
import { Refused } from "./entering.tsx";
import { api } from "./server.ts";

export function ServerScores({ game }: { readonly game: Manifest }): ReactNode {
  const t = useText();
  const answer = useLoaded(useCallback(() => api.scores(game.id), [game]));
  const [chosen, choose] = useState(0);
  if (!answer) return null;
  const tables = answer.ok ? answer.value : [];
  const table = tables[chosen];
  return (
    <section className="card stack" aria-label={t("online.scores")}>
      <div className="spread">
        <h2 className="caption">{t("online.scores")}</h2>
        <Link href={ADDRESS.playOnline(game.id)} className="button">
          {t("online.play")}
        </Link>
      </div>
      {!answer.ok && <Refused refusal={answer.error} />}
      {answer.ok && !table && <p className="soft">{t("online.noScores")}</p>}
      {table && (
        <>
          <Select
            hideLabel
            label={t("online.scoresMode")}
            value={chosen}
            choices={[...tables.keys()]}
            nameOf={(index) => wordMode(tables[index]?.scoring.mode ?? {}, t)}
            onChange={choose}
          />
          <BestResults
            scoring={table.scoring}
            results={table.lines.map(({ match, ...line }, index) => ({
              ...line,
              rank: index + 1,
              marks: [],
              replay: ADDRESS.serverReplay(game.id, match),
            }))}
          />
        </>
      )}
    </section>
  );
}
