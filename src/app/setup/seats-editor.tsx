// The setup page's list of players: how many seats there are, and the name or the bot level of each.

import type { ReactNode } from "react";
import type { Manifest } from "../../games/manifest.ts";
import { seatsUpTo } from "../../kernel/game.ts";
import { NAME_LENGTH, type Player } from "../../kernel/player.ts";
import { Choice, FieldGroup } from "../../ui/fields.tsx";
import { useText } from "../../ui/locale.ts";
import { useLazyModule } from "../shell/lazy-module.ts";
import { seatFor } from "./last-setup.ts";

interface SeatsEditorProps {
  readonly game: Manifest;
  readonly players: readonly Player[];
  readonly names: readonly string[];
  readonly range: { readonly min: number; readonly max: number };
  readonly onChange: (players: readonly Player[]) => void;
  readonly onCount: (count: number) => void;
}

export function SeatsEditor({
  game,
  players,
  names,
  range: { min, max },
  onChange,
  onCount,
}: SeatsEditorProps): ReactNode {
  const t = useText();
  const { Portrait } = useLazyModule(game.screens).world;
  const counts = seatsUpTo(max + 1).slice(min);
  return (
    <FieldGroup title={t("setup.players")}>
      {min < max && <Choice label={t("setup.count")} value={players.length} choices={counts} onChange={onCount} />}
      {players.map((player, seat) => (
        <div key={seat} className="setup-seat">
          {player.bot ? (
            <b className="setup-bot">
              {Portrait && <Portrait players={players} seat={seat} />}
              {names[seat]}
            </b>
          ) : (
            <input
              className="text-input"
              aria-label={t("setup.name", { number: seat + 1 })}
              placeholder={names[seat]}
              value={player.name}
              maxLength={NAME_LENGTH}
              onChange={({ target }) => onChange(players.with(seat, { name: target.value.trimStart() }))}
            />
          )}
          {game.botLevels.length > 0 && (
            <Choice
              hideLabel
              label={t("setup.who", { number: seat + 1 })}
              value={player.bot ?? "person"}
              choices={["person", ...game.botLevels] as const}
              nameOf={(kind) => t(`setup.kinds.${kind}`)}
              onChange={(kind) => onChange(players.with(seat, seatFor(kind)))}
            />
          )}
        </div>
      ))}
    </FieldGroup>
  );
}
