// The cards of the ready-made events, one of which fills the editor's rounds.

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { games } from "../../../catalog/games.ts";
import { type Locale, useLocale } from "../../../ui/locale.ts";
import { GamePicture } from "../../shell/game-picture.tsx";
import { localeFor } from "../../shell/language.ts";
import type { EventPreset } from "./draft.ts";

export function namePreset({ game }: EventPreset, { t, language }: Locale): string {
  return game ? localeFor(language, game.id).t("event.presetName") : t("events.mixed");
}

interface PresetCardsProps {
  readonly presets: readonly EventPreset[];
  readonly chosen: EventPreset | undefined;
  readonly onChoose: (preset: EventPreset) => void;
}

export function PresetCards({ presets, chosen, onChoose }: PresetCardsProps): ReactNode {
  const locale = useLocale();
  const { t, language } = locale;
  return (
    <ul className="preset-cards" aria-label={t("events.presets")}>
      {presets.map((preset) => (
        <li key={preset.game?.id ?? ""}>
          <button
            type="button"
            className={clsx("card preset-card", preset === chosen && "current")}
            aria-pressed={preset === chosen}
            onClick={() => onChoose(preset)}
          >
            <div className="preset-pictures">
              {(preset.game ? [preset.game] : games).map((game) => (
                <GamePicture key={game.id} game={game} />
              ))}
            </div>
            <b className="wraps">{namePreset(preset, locale)}</b>{" "}
            <small className="soft wraps">
              {preset.game ? localeFor(language, preset.game.id).t("event.presetAbout") : t("events.mixedAbout")}
            </small>
          </button>
        </li>
      ))}
    </ul>
  );
}
