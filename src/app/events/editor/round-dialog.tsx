// The dialog in which a host chooses a round's game, kind, length and options. The options are the game's own setup fields.

import { type ReactNode, Suspense } from "react";
import * as v from "valibot";
import { modesFor, seatCountOf } from "../../../catalog/rounds.ts";
import type { GameTypes } from "../../../kernel/game.ts";
import { ROUND_KINDS } from "../../../kernel/round.ts";
import type { Round } from "../../../protocol/event-responses.ts";
import { ROUND_MINUTES } from "../../../protocol/limits.ts";
import { Button } from "../../../ui/button.tsx";
import { nameSeats } from "../../../ui/characters/character.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { Choice, Select, Stepper } from "../../../ui/fields.tsx";
import { useLocale } from "../../../ui/locale.ts";
import type { SetupProps } from "../../../ui/screens.ts";
import { modeOf, useModeScreens } from "../../match/match-mode.ts";
import { RefusalMessage } from "../../online/refusal-message.tsx";
import { ModeChoice } from "../../setup/mode-choice.tsx";
import { GameProvider } from "../../shell/game-provider.tsx";
import { localeFor } from "../../shell/language.ts";
import { type LoadedGame, loadedGameOf, refuseRound, usualRound } from "./draft.ts";

interface RoundFieldsProps {
  readonly loaded: readonly LoadedGame[];
  readonly round: Round;
  readonly onChange: (round: Round) => void;
}

function GameOptions({ loaded, round, onChange }: RoundFieldsProps): ReactNode {
  const locale = useLocale();
  const { game, rules } = loadedGameOf(loaded, round);
  const parsed = v.safeParse(rules.options, round.options);
  const options = parsed.success ? parsed.output : v.parse(rules.options, {});
  const players = Array.from({ length: seatCountOf(rules, round.kind, options) }, () => ({ name: "" }));
  const { Setup, ModeOptions } = useModeScreens(game, { options, players });
  const fields: SetupProps<GameTypes> = {
    options,
    names: nameSeats(players, locale, undefined),
    change: (changes) => onChange({ ...round, options: { ...options, ...changes } }),
    unfinished: [],
  };
  return (
    <>
      <ModeChoice
        modes={modesFor(game, round.kind)}
        chosen={modeOf(game, { options, players })}
        onChange={(mode) => fields.change(mode.options)}
      >
        {ModeOptions && <ModeOptions {...fields} />}
      </ModeChoice>
      <Setup {...fields} />
      {rules.files?.(options).length ? <p className="soft">{locale.t("events.filesAbout")}</p> : null}
    </>
  );
}

interface RoundDialogProps extends RoundFieldsProps {
  readonly number: number;
  readonly onClose: () => void;
}

export function RoundDialog({ number, onClose, ...props }: RoundDialogProps): ReactNode {
  const { t, language } = useLocale();
  const { loaded, round, onChange } = props;
  const current = loadedGameOf(loaded, round);
  const kinds = ROUND_KINDS.filter((kind) => current.eventRules.rounds[kind]);
  return (
    <Dialog title={t("events.roundNumber", { round: number })} onClose={onClose}>
      <div className="round-fields">
        <Select
          label={t("events.game")}
          value={round.game}
          choices={loaded.map(({ game }) => game.id)}
          nameOf={(id) => localeFor(language, id).t("name")}
          onChange={(game) => onChange(usualRound(loadedGameOf(loaded, { game }), round.kind, language))}
        />
        {kinds.length > 1 && (
          <Choice
            label={t("events.kind")}
            value={round.kind}
            choices={kinds}
            nameOf={(kind) => t(`events.kinds.${kind}`)}
            onChange={(kind) => onChange(usualRound(current, kind, language))}
          />
        )}
        <p className="soft">{t(`events.kindAbout.${round.kind}`)}</p>
        <Stepper
          label={t("events.minutes")}
          value={round.minutes}
          min={1}
          max={ROUND_MINUTES.max}
          onChange={(minutes) => onChange({ ...round, minutes })}
        />
        <GameProvider key={round.game} game={current.game}>
          <Suspense>
            <GameOptions {...props} />
          </Suspense>
        </GameProvider>
        <RefusalMessage refusal={refuseRound(loaded, round)} />
        <Button primary onClick={onClose}>
          {t("events.done")}
        </Button>
      </div>
    </Dialog>
  );
}
