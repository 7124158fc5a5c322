// The host's dialog about one player: their results and replays, and the ways to rename, move or remove them.

import film from "game-icon:film-strip";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { NAME_LENGTH } from "../../../kernel/player.ts";
import type { EventOverview, PlayerResults, Standing } from "../../../protocol/event-responses.ts";
import { Button } from "../../../ui/button.tsx";
import { ConfirmDialog } from "../../../ui/confirm-dialog.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Select } from "../../../ui/fields.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { useLocale, useText } from "../../../ui/locale.ts";
import { RefusalMessage } from "../../online/refusal-message.tsx";
import { SingleFieldForm } from "../../online/single-field-form.tsx";
import { useRequest } from "../../online/use-request.ts";
import { ADDRESS } from "../../shell/addresses.ts";
import { formatRank, formatRound, formatScore, hasScored } from "../format.ts";
import { hostCommand } from "./host-command.ts";

interface PlayerDialogProps {
  readonly id: string;
  readonly event: EventOverview;
  readonly player: Standing;
  readonly results: PlayerResults["rounds"];
  readonly onClose: () => void;
}

function RoundResults({ event, results }: Pick<PlayerDialogProps, "event" | "results">): ReactNode {
  const locale = useLocale();
  const { t } = locale;
  return (
    <ol className="player-rounds">
      {event.rounds.map((round, index) => {
        const result = results[index];
        if (!result) return null;
        const facts = [
          hasScored(result) && formatRank(result.rank, locale),
          round.kind === "race" && t("events.score", { score: formatScore(round, result, locale) }),
          t("events.points", { count: result.points }),
        ];
        return (
          <li key={index}>
            <p>
              <b>
                {index + 1}. {formatRound(round, locale)}
              </b>
              <span className="soft">{facts.filter(Boolean).join(" · ")}</span>
            </p>
            {result.matches.map((match, count) => (
              <Link key={match} href={ADDRESS.serverReplay(round.game, match)} className="button">
                <Icon path={film} />
                <span>
                  {round.kind === "race" ? t("events.replay") : t("events.replayNumber", { number: count + 1 })}
                </span>
              </Link>
            ))}
          </li>
        );
      })}
    </ol>
  );
}

export function PlayerDialog({ id, event, player, results, onClose }: PlayerDialogProps): ReactNode {
  const t = useText();
  const { number, team } = player;
  const [name, setName] = useState(player.name);
  const [isRemoving, setRemoving] = useState(false);
  const { busy, refusal, send } = useRequest();
  return (
    <Dialog title={player.name} onClose={onClose}>
      <RoundResults event={event} results={results} />
      <SingleFieldForm
        noAutoFocus
        label={t("events.newName")}
        action={t("events.rename")}
        value={name}
        busy={busy}
        maxLength={NAME_LENGTH}
        onChange={setName}
        onSubmit={async () => (await send(hostCommand(id, "edit-player", { number, name }))) && onClose()}
      />
      {team && (
        <Select
          label={t("events.team")}
          value={team}
          choices={event.teams.map((one) => one.team).sort()}
          nameOf={(one) => t(`eventNames.teams.${one}`)}
          onChange={(next) => send(hostCommand(id, "edit-player", { number, team: next }))}
        />
      )}
      <RefusalMessage refusal={refusal} />
      <Button onClick={() => setRemoving(true)}>{t("events.removePlayer")}</Button>
      {isRemoving && (
        <ConfirmDialog
          danger
          title={t("events.removeSure", { name: player.name })}
          text={t("events.removeAbout")}
          action={t("events.removePlayer")}
          onConfirm={() => send(hostCommand(id, "remove-player", { number }))}
          onClose={() => setRemoving(false)}
        />
      )}
    </Dialog>
  );
}
