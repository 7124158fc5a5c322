// The people whom the player has played, each with the score between them and a button that challenges them again.

import "./profile.css";
import swords from "game-icon:crossed-swords";
import type { ReactNode } from "react";
import { findGame } from "../../catalog/games.ts";
import type { Translate } from "../../kernel/translate.ts";
import type { Rival } from "../../protocol/responses.ts";
import { Button } from "../../ui/button.tsx";
import { useText } from "../../ui/locale.ts";
import { ownName, ownToken } from "../online/identity.ts";
import { DEFAULT_DAYS } from "../online/pace-fields.tsx";
import { RefusalMessage } from "../online/refusal-message.tsx";
import { api } from "../online/server.ts";
import { useGoToMatch } from "../online/use-go-to-match.ts";
import { GameProvider } from "../shell/game-provider.tsx";
import { loadModule } from "../shell/lazy-module.ts";

export function formatLead({ name, won, lost, drawn }: Rival, t: Translate): string {
  if (won + lost + drawn === 0) return t("profile.noScore");
  const standing = won === lost ? "level" : won > lost ? "ahead" : "behind";
  const lead = t(`profile.lead.${standing}`, { name, high: Math.max(won, lost), low: Math.min(won, lost) });
  return drawn > 0 ? `${lead} · ${t("profile.draws", { count: drawn })}` : lead;
}

/** The challenge repeats their last match. The rival may not be there, so it has days per move unless it is in real time. */
async function challenge({ id, last: { game, options, days, rated } }: Rival): ReturnType<typeof api.create> {
  const manifest = findGame(game);
  const rules = manifest && (await loadModule(manifest.rules).catch(() => undefined));
  const me = ownName() ? undefined : await api.request("POST /api/me", { body: { token: ownToken() } });
  const name = me?.ok ? me.value.name : ownName();
  const pace = rules?.default.realTime ? {} : { days: days ?? DEFAULT_DAYS };
  return api.request("POST /api/challenges", {
    body: { token: ownToken(), name, rival: id, game, options, rated, ...pace },
  });
}

function RivalRow({ rival }: { readonly rival: Rival }): ReactNode {
  const t = useText();
  const { busy, refusal, goToMatch } = useGoToMatch();
  return (
    <>
      <div className="profile-row">
        <span className="rival-initial" aria-hidden="true">
          {[...rival.name][0]}
        </span>
        <p>
          <b className="wraps">{rival.name}</b>
          <small className="soft wraps">{formatLead(rival, t)}</small>
        </p>
        <Button
          icon={swords}
          label={t("profile.challengeTo", { name: rival.name, game: t("name") })}
          disabled={busy}
          onClick={() => goToMatch(challenge(rival))}
        >
          {t("profile.challenge")} <small>{t("name")}</small>
        </Button>
      </div>
      <RefusalMessage refusal={refusal} />
    </>
  );
}

export function RivalList({ rivals }: { readonly rivals: readonly Rival[] }): ReactNode {
  const t = useText();
  return (
    <ul aria-label={t("profile.rivals")}>
      {rivals.map((rival) => (
        <GameProvider key={rival.id} as="li" game={findGame(rival.last.game)}>
          <RivalRow rival={rival} />
        </GameProvider>
      ))}
    </ul>
  );
}
