// The cards of the ready-made events, one of which fills the editor's rounds.

import { clsx } from "clsx";
import type { ReactNode } from "react";
import { games } from "../../../catalog/games.ts";
import { uncheckedKey } from "../../../kernel/translate.ts";
import { type Locale, useLocale } from "../../../ui/locale.ts";
import { GamePicture } from "../../shell/game-picture.tsx";
import { localeFor } from "../../shell/language.ts";
import type { EventPreset } from "./draft.ts";

/** Only the games that have a preset have its texts. */
export function presetText({ game }: EventPreset, field: "name" | "about", { t, language }: Locale): string {
  return game ? localeFor(language, game.id).t(uncheckedKey(`event.preset.${field}`)) : t(`events.mixed.${field}`);
}

interface PresetCardsProps {
  readonly presets: readonly EventPreset[];
  readonly chosen: EventPreset | undefined;
  readonly onChoose: (preset: EventPreset) => void;
}

export function PresetCards({ presets, chosen, onChoose }: PresetCardsProps): ReactNode {
  const locale = useLocale();
  const { t } = locale;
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
            <b className="wraps">{presetText(preset, "name", locale)}</b>{" "}
            <small className="soft wraps">{presetText(preset, "about", locale)}</small>
          </button>
        </li>
      ))}
    </ul>
  );
}
