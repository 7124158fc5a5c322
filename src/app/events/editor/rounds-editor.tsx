// The editor's list of rounds, to which the host adds, and whose rounds they change, move and remove.

import bin from "game-icon:trash-can";
import { type ReactNode, useState } from "react";
import { must } from "../../../kernel/result.ts";
import type { Round } from "../../../protocol/event-responses.ts";
import { MAX_EVENT_ROUNDS } from "../../../protocol/limits.ts";
import { Button } from "../../../ui/button.tsx";
import { FieldGroup } from "../../../ui/fields.tsx";
import { UI_ICONS } from "../../../ui/icon.tsx";
import { useLocale } from "../../../ui/locale.ts";
import { RefusalMessage } from "../../online/refusal-message.tsx";
import { formatRound, gameOf } from "../format.ts";
import { type LoadedGame, refuseRound } from "./draft.ts";
import { RoundDialog } from "./round-dialog.tsx";

interface RoundsEditorProps {
  readonly loaded: readonly LoadedGame[];
  readonly rounds: readonly Round[];
  readonly onChange: (rounds: readonly Round[]) => void;
}

export function RoundsEditor({ loaded, rounds, onChange }: RoundsEditorProps): ReactNode {
  const locale = useLocale();
  const { t } = locale;
  const [editing, edit] = useState<number>();
  const edited = editing === undefined ? undefined : rounds[editing];
  const total = rounds.reduce((sum, { minutes }) => sum + minutes, 0);
  const add = (): void => {
    onChange([...rounds, must(rounds.at(-1))]);
    edit(rounds.length);
  };
  return (
    <FieldGroup title={t("events.rounds")} aside={<span className="pill">{t("events.length", { count: total })}</span>}>
      <ol className="round-list">
        {rounds.map((round, index) => (
          <li key={index} style={{ "--accent": gameOf(round).accent }}>
            <button type="button" className="round-summary" onClick={() => edit(index)}>
              <b className="round-number">{index + 1}</b>
              <span className="wraps">
                <b>{formatRound(round, locale)}</b>{" "}
                <small className="soft">
                  {t("events.length", { count: round.minutes })} · <u>{t("events.change")}</u>
                </small>
              </span>
            </button>
            <Button
              className="move-up"
              icon={UI_ICONS.previous}
              label={t("events.moveUp", { round: index + 1 })}
              disabled={index === 0}
              onClick={() => onChange(rounds.toSpliced(index - 1, 2, round, must(rounds[index - 1])))}
            />
            <Button
              icon={bin}
              label={t("events.removeRound", { round: index + 1 })}
              disabled={rounds.length === 1}
              onClick={() => onChange(rounds.toSpliced(index, 1))}
            />
            <RefusalMessage refusal={refuseRound(loaded, round)} />
          </li>
        ))}
      </ol>
      <Button icon={UI_ICONS.plus} disabled={rounds.length >= MAX_EVENT_ROUNDS} onClick={add}>
        {t("events.addRound")}
      </Button>
      {edited && editing !== undefined && (
        <RoundDialog
          loaded={loaded}
          number={editing + 1}
          round={edited}
          onChange={(round) => onChange(rounds.with(editing, round))}
          onClose={() => edit(undefined)}
        />
      )}
    </FieldGroup>
  );
}
