// The "Play online" dialog: invite friends, find a quick match, or start a ranked solo match.

import "./online.css";
import lightning from "game-icon:power-lightning";
import friends from "game-icon:three-friends";
import trophy from "game-icon:trophy-cup";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import type { Manifest } from "../../games/manifest.ts";
import { findMode, type Venue } from "../../games/mode.ts";
import { formatClock } from "../../kernel/format-clock.ts";
import { NAME_LENGTH } from "../../kernel/player.ts";
import type { Setup } from "../../kernel/record.ts";
import { type KeyUnder, uncheckedKey } from "../../kernel/translate.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Select } from "../../ui/fields.tsx";
import { useLocale } from "../../ui/locale.ts";
import { setupFor } from "../setup/last-setup.ts";
import { modeQuickStarts } from "../setup/quick-starts.ts";
import { useLazyModule } from "../shell/lazy-module.ts";
import { ownName, ownToken, rememberName } from "./identity.ts";
import { findQuickMatch } from "./quick-match.ts";
import { api } from "./server.ts";
import { RefusalMessage, useGoToMatch } from "./use-go-to-match.tsx";

const MOVE_CLOCKS = [0, 15, 30, 60, 120, 300, 900];

interface OnlineDialogProps {
  readonly game: Manifest;
  readonly setup: Setup;
  readonly onClose: () => void;
}

export function OnlineDialog({ game, setup: { options, players }, onClose }: OnlineDialogProps): ReactNode {
  const { t, language } = useLocale();
  const rules = useLazyModule(game.rules);
  const [name, setName] = useState(() => ownName() || (players.find(({ bot }) => !bot)?.name ?? ""));
  const [moveSeconds, setMoveSeconds] = useState(0);
  const { busy, refusal, goToMatch } = useGoToMatch();
  const [presetId, setPresetId] = useState("");
  const presets = modeQuickStarts(game).filter((one) =>
    findMode(game.modes, one.options, one.seats.length).venues.includes("online"),
  );
  const preset = presets.find(({ id }) => id === presetId);
  const seats = Math.max(2, (preset?.seats ?? players).length);
  const standard = v.parse(rules.options, { ...game.optionsForLanguage?.(language) });
  const canPlay = (venue: Venue, given: Setup["options"], count: number): boolean =>
    findMode(game.modes, given, count).venues.includes(venue);
  const chosen = preset ? setupFor(game, preset, language).options : options;
  const isOnlineMode = canPlay("online", chosen, seats);
  // A solo mode on the setup page must not hide the ways to play with others, which then take the standard options.
  const withOthers = isOnlineMode ? chosen : standard;

  const create = (given: Setup["options"], count: number, seconds = 0): ReturnType<typeof api.create> =>
    api.create({
      token: ownToken(),
      name,
      game: game.id,
      options: given,
      others: Array.from({ length: count - 1 }, () => "free"),
      moveSeconds: seconds || undefined,
    });
  const renderChoice = (
    icon: string,
    key: KeyUnder<"online.choices">,
    request: () => ReturnType<typeof create>,
  ): ReactNode => (
    <>
      <Button
        primary={key === "invite"}
        icon={icon}
        disabled={busy || name.trim() === ""}
        onClick={() => {
          rememberName(name.trim());
          void goToMatch(request());
        }}
      >
        {t(`online.choices.${key}`)}
      </Button>
      <small className="soft">
        {t(`online.choicesAbout.${key === "invite" && !isOnlineMode ? "inviteStandard" : key}`, { seats })}
      </small>
    </>
  );
  return (
    <Dialog title={t("online.play")} onClose={onClose}>
      <label className="online-name">
        <b>{t("online.name")}</b>
        <input
          className="text-input"
          autoComplete="nickname"
          placeholder={t("online.nameFirst")}
          maxLength={NAME_LENGTH}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      <RefusalMessage refusal={refusal} />
      {canPlay("online", withOthers, seats) && (
        <>
          <div className="online-choice">
            {renderChoice(friends, "invite", () => create(withOthers, seats, moveSeconds))}
            <Select
              label={t("nav.rules")}
              value={presetId}
              choices={["", ...presets.map(({ id }) => id)]}
              nameOf={(id) => {
                const named = presets.find((one) => one.id === id);
                return named ? t(uncheckedKey(`${named.textKey}.name`)) : t("online.ownOptions");
              }}
              onChange={setPresetId}
            />
            {!rules.realTime && (
              <Select
                label={t("online.clock")}
                value={moveSeconds}
                choices={MOVE_CLOCKS}
                nameOf={(seconds) => (seconds ? formatClock(seconds * 1000) : t("online.noClock"))}
                onChange={setMoveSeconds}
              />
            )}
          </div>
          <div className="online-choice">
            {renderChoice(lightning, "quick", () => findQuickMatch({ game: game.id, options: standard }))}
          </div>
        </>
      )}
      {canPlay("ranked", options, 1) && (
        <div className="online-choice">{renderChoice(trophy, "ranked", () => create(options, 1))}</div>
      )}
    </Dialog>
  );
}
