// A game's setup page, where the player chooses the mode, the players and the options, and starts a match.

import "./setup-page.css";
import openBook from "game-icon:open-book";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import type { Manifest } from "../../games/manifest.ts";
import type { Mode } from "../../games/mode.ts";
import type { GameTypes, Refusal } from "../../kernel/game.ts";
import { formatRefusal } from "../../kernel/language.ts";
import { type Player, youAmong } from "../../kernel/player.ts";
import type { Setup } from "../../kernel/record.ts";
import { checkSetup } from "../../kernel/setup.ts";
import { Button } from "../../ui/button.tsx";
import { nameSeats } from "../../ui/characters/character.ts";
import { UI_ICONS } from "../../ui/icon.tsx";
import { useLocale } from "../../ui/locale.ts";
import type { SetupProps } from "../../ui/screens.ts";
import { modeOf, useModeScreens } from "../match/match-mode.ts";
import { startMatch } from "../match/start-match.ts";
import AccessCodeDialog from "../online/access-code.tsx";
import { OnlineDialog } from "../online/online-dialog.tsx";
import { useServer } from "../online/server.ts";
import { useSavedMatches } from "../saved/use-saved-matches.ts";
import { ADDRESS } from "../shell/addresses.ts";
import { GamePicture } from "../shell/game-picture.tsx";
import { HeaderLink } from "../shell/header-link.tsx";
import { useLazyModule } from "../shell/lazy-module.ts";
import { Page } from "../shell/page.tsx";
import { lastSetup, rememberSetup, seatFor } from "./last-setup.ts";
import { ModeChoice } from "./mode-choice.tsx";
import { SeatsEditor } from "./seats-editor.tsx";

/** Adds or drops seats at the end. */
function resized(game: Manifest, players: readonly Player[], count: number): Player[] {
  return Array.from({ length: count }, (_, seat) => players[seat] ?? seatFor(game.botLevels[0] ?? "person"));
}

/** Refuses a mode that this many people cannot play in one browser. */
function refuseLocalPlay({ venues }: Mode, players: readonly Player[]): Refusal | undefined {
  const people = players.filter(({ bot }) => !bot).length;
  return venues.includes(people > 1 ? "one-screen" : "alone") ? undefined : { code: "crowded" };
}

/** With `online`, the page opens with the online dialog showing. */
export default function SetupPage({
  game,
  online = false,
}: {
  readonly game: Manifest;
  readonly online?: boolean;
}): ReactNode {
  const locale = useLocale();
  const { t, language } = locale;
  const rules = useLazyModule(game.rules);
  const [setup, setSetup] = useState(() => lastSetup(game, rules, language));
  const server = useServer();
  const unfinished = useSavedMatches("open")?.matches.filter((match) => match.game === game.id) ?? [];
  const [goingOnline, goOnline] = useState(online);
  const { options, players } = setup;
  const checked = checkSetup(rules, options, players.length);
  const mode = modeOf(game, setup);
  const modeScreens = useModeScreens(game, setup);
  const refusal = checked.ok ? refuseLocalPlay(mode, players) : checked.error;

  const change = (changes: Partial<Setup>, seats = players.length): void => {
    const next = { ...setup, ...changes };
    const { min, max } = rules.seats(next.options);
    const fitted = { ...next, players: resized(game, next.players, Math.min(max, Math.max(min, seats))) };
    setSetup(fitted);
    if (checkSetup(rules, fitted.options, fitted.players.length).ok) rememberSetup(game, fitted, language);
  };

  const fields: SetupProps<GameTypes> = {
    options,
    names: nameSeats(players, locale, youAmong(players)),
    change: (changes) => change({ options: { ...options, ...changes } }),
    unfinished: unfinished.map((match) => match.options).filter((stored) => v.is(rules.options, stored)),
  };

  return (
    <Page
      title={t("name")}
      actions={
        <>
          <HeaderLink href={ADDRESS.game(game.id)} icon={UI_ICONS.grid} text={t("nav.modes")} />
          <HeaderLink href={ADDRESS.rules(game.id)} icon={openBook} text={t("nav.rules")} />
        </>
      }
    >
      <div className="setup">
        <div className="card setup-header">
          <GamePicture game={game} />
          <p>{t("tagline")}</p>
        </div>
        <div className="setup-seats stack">
          <ModeChoice modes={game.modes} chosen={mode} onChange={(chosen) => fields.change(chosen.options)}>
            {modeScreens.ModeOptions && <modeScreens.ModeOptions {...fields} />}
          </ModeChoice>
          <SeatsEditor
            game={game}
            players={players}
            names={fields.names}
            range={rules.seats(options)}
            onChange={(next) => change({ players: next })}
            onCount={(count) => change({}, count)}
          />
        </div>
        <div className="setup-fields">
          <modeScreens.Setup {...fields} />
        </div>
        <div className="setup-actions">
          <p role="alert" className="card tone-bad" hidden={!refusal}>
            {refusal && formatRefusal(refusal, t)}
          </p>
          <Button
            primary
            className="large"
            disabled={refusal !== undefined}
            onClick={() => startMatch(rules, setup, false)}
          >
            {t("nav.play")}
          </Button>
          {(server?.online || server?.locked) && (
            <Button className="large" disabled={!checked.ok} onClick={() => goOnline(true)}>
              {t("online.play")}
            </Button>
          )}
        </div>
      </div>
      {server?.locked && goingOnline && <AccessCodeDialog onClose={() => goOnline(false)} />}
      {server?.online && goingOnline && <OnlineDialog game={game} setup={setup} onClose={() => goOnline(false)} />}
    </Page>
  );
}
