// The "Play online" dialog: invite friends or challenge a rival, find a quick match, or start a ranked solo match.

import "./online.css";
import swords from "game-icon:crossed-swords";
import lightning from "game-icon:power-lightning";
import friends from "game-icon:three-friends";
import trophy from "game-icon:trophy-cup";
import { type ReactNode, useState } from "react";
import * as v from "valibot";
import type { Manifest } from "../../games/manifest.ts";
import { findMode, type Venue } from "../../games/mode.ts";
import { NAME_LENGTH } from "../../kernel/player.ts";
import type { Setup } from "../../kernel/record.ts";
import { type KeyUnder, uncheckedKey } from "../../kernel/translate.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Select, Stepper, Toggle } from "../../ui/fields.tsx";
import { useLocale } from "../../ui/locale.ts";
import { preferences, setPreferences } from "../../ui/preferences.ts";
import { useStore } from "../../ui/store.ts";
import { setupFor } from "../setup/last-setup.ts";
import { modeQuickStarts } from "../setup/quick-starts.ts";
import { useLazyModule } from "../shell/lazy-module.ts";
import { ownName, ownToken, rememberName, wantsRated } from "./identity.ts";
import { PaceFields, usePace } from "./pace-fields.tsx";
import { findQuickMatch } from "./quick-match.ts";
import { RefusalMessage } from "./refusal-message.tsx";
import { api } from "./server.ts";
import { useGoToMatch } from "./use-go-to-match.ts";
import { itemsOf, usePlayerQuery } from "./use-player-query.ts";

interface OnlineDialogProps {
  readonly game: Manifest;
  readonly setup: Setup;
  readonly onClose: () => void;
}

type ChoiceKey = KeyUnder<"online.choices">;
const ICONS: Readonly<Record<ChoiceKey, string>> = {
  invite: friends,
  challenge: swords,
  quick: lightning,
  ranked: trophy,
};

export function OnlineDialog({ game, setup: { options, players }, onClose }: OnlineDialogProps): ReactNode {
  const { t, language } = useLocale();
  const rules = useLazyModule(game.rules);
  const [name, setName] = useState(() => ownName() || (players.find(({ bot }) => !bot)?.name ?? ""));
  const [pace, setPace] = usePace();
  const [presetId, setPresetId] = useState("");
  const [pickedSeats, setSeats] = useState<number>();
  const [rivalId, setRivalId] = useState("");
  const [pressed, setPressed] = useState<ChoiceKey>();
  const { busy, refusal, goToMatch } = useGoToMatch();
  const rivals = itemsOf(usePlayerQuery("POST /api/me/rivals"));
  useStore(preferences);

  const canPlay = (venue: Venue, given: Setup["options"], count: number): boolean =>
    findMode(game.modes, given, count).venues.includes(venue);
  const presets = modeQuickStarts(game).filter((one) => canPlay("online", one.options, one.seats.length));
  const preset = presets.find(({ id }) => id === presetId);
  const usualSeats = Math.max(2, (preset?.seats ?? players).length);
  const standard = v.parse(rules.options, { ...game.optionsForLanguage?.(language) });
  const chosen = preset ? setupFor(game, preset, language).options : options;
  const isOnlineMode = canPlay("online", chosen, usualSeats);
  // A solo mode on the setup page must not hide the ways to play with others, which then take the standard options.
  const withOthers = isOnlineMode ? chosen : standard;
  const parsed = v.safeParse(rules.options, withOthers);
  const mostSeats = parsed.success ? Math.max(2, rules.seats(parsed.output).max) : usualSeats;
  const seats = Math.min(pickedSeats ?? usualSeats, mostSeats);
  const rival = seats === 2 ? rivals.find(({ id }) => id === rivalId) : undefined;
  const canBeRated = seats === 2 && !rules.cooperative;

  const invite = (): ReturnType<typeof api.create> => {
    const terms = {
      token: ownToken(),
      name,
      game: game.id,
      options: withOthers,
      rated: canBeRated && wantsRated(),
      ...(!rules.realTime && pace),
    };
    return rival
      ? api.request("POST /api/challenges", { body: { ...terms, rival: rival.id } })
      : api.create({ ...terms, others: Array.from({ length: seats - 1 }, () => "free") });
  };
  const renderChoice = (key: ChoiceKey, request: typeof invite): ReactNode => (
    <>
      <Button
        primary={request === invite}
        icon={ICONS[key]}
        disabled={busy || name.trim() === ""}
        onClick={() => {
          rememberName(name.trim());
          setPressed(key);
          void goToMatch(request());
        }}
      >
        {t(`online.choices.${key}`)}
      </Button>
      {pressed === key && <RefusalMessage refusal={refusal} />}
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
      {canPlay("online", withOthers, seats) && (
        <>
          {canBeRated && (
            <Toggle
              label={t("online.rated")}
              about={t("online.ratedAbout")}
              value={wantsRated()}
              onChange={(onlineRated) => setPreferences({ onlineRated })}
            />
          )}
          <div className="online-choice">
            {!rules.realTime && <PaceFields pace={pace} onChange={setPace} />}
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
            {mostSeats > 2 && (
              <Stepper label={t("setup.players")} value={seats} min={2} max={mostSeats} onChange={setSeats} />
            )}
            {seats === 2 && rivals.length > 0 && (
              <Select
                label={t("online.with")}
                value={rivalId}
                choices={["", ...rivals.map(({ id }) => id)]}
                nameOf={(id) => rivals.find((one) => one.id === id)?.name ?? t("online.byLink")}
                onChange={setRivalId}
              />
            )}
            {renderChoice(rival ? "challenge" : "invite", invite)}
          </div>
          <div className="online-choice">
            {renderChoice("quick", () => findQuickMatch({ game: game.id, options: standard }))}
          </div>
        </>
      )}
      {canPlay("ranked", options, 1) && (
        <div className="online-choice">
          {renderChoice("ranked", () => api.create({ token: ownToken(), name, game: game.id, options, others: [] }))}
        </div>
      )}
    </Dialog>
  );
}
