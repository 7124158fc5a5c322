// The team panel: each explorer's portrait, name, role and hand, and what they say.

import "./team.css";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { BotLevel } from "../../../kernel/bot.ts";
import type { Seat } from "../../../kernel/game.ts";
import { SpeechBubble } from "../../../ui/characters/speech-bubble.tsx";
import { useText } from "../../../ui/locale.ts";
import type { MatchProps } from "../../../ui/screens.ts";
import type { Role } from "../rules/cards/roles.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { type Island, pawnOf, tileAt } from "../rules/island.ts";
import type { Place } from "../rules/places.ts";
import { Pawn, Piece } from "./art/pieces.tsx";
import { Portrait } from "./art/portrait.tsx";
import { PlacePicture } from "./map/tile.tsx";
import type { Speech } from "./use-speech.ts";

const STARS: Readonly<Record<BotLevel, number>> = { easy: 1, medium: 2, expert: 3 };

/** A bot's level: in words where there is room, and always in stars. */
function Level({ level }: { readonly level: BotLevel }): ReactNode {
  const label = useText()(`player.level.${level}`);
  return (
    <span className="island-level" title={label}>
      {Array.from({ length: STARS[level] }, (_, star) => (
        <i key={star} />
      ))}
      <span>{label}</span>
    </span>
  );
}

/** What fills a bubble's room while it is free: the power of a role, or else where the explorer stands. */
function PowerOrPlace({ role, place }: { readonly role: Role | undefined; readonly place: Place }): ReactNode {
  const t = useText();
  if (role) return <p className="soft">{t(`power.${role}`)}</p>;
  return (
    <p className="island-whereabouts">
      <PlacePicture place={place} />
      {t(`place.${place}`)}
    </p>
  );
}

interface TeamProps extends MatchProps<SunkenIsland> {
  readonly island: Island;
  readonly active: Seat | undefined;
  /** Undefined under the rules that have no roles. */
  readonly roles: readonly Role[] | undefined;
  readonly speech: Speech | undefined;
  readonly renderHand: (seat: Seat) => ReactNode;
}

export function Team({ client: { names, players }, island, active, roles, speech, renderHand }: TeamProps): ReactNode {
  const t = useText();
  return (
    <ul className="island-team" aria-label={t("board.team")}>
      {names.map((name, seat) => {
        const [role, level] = [roles?.[seat], players[seat]?.bot];
        const said = speech?.seat === seat ? speech : undefined;
        const { place } = tileAt(island, pawnOf(island, seat));
        return (
          <li
            key={seat}
            className={clsx(`card island-seat-${seat}`, seat === active && "current")}
            aria-current={seat === active}
            data-seat={seat}
          >
            <div className="island-who" title={role && t(`power.${role}`)}>
              <span className="island-avatar">
                <Portrait players={players} seat={seat} role={role} mood={said?.mood} />
                <span>
                  <Piece>
                    <Pawn seat={seat} />
                  </Piece>
                </span>
              </span>
              <div>
                <b className="island-name">{name}</b> {level && <Level level={level} />}{" "}
                <span className="island-role">{t(role ? `role.${role}` : "legend.pawn.name")}</span>
              </div>
            </div>
            {renderHand(seat)}
            <div className="island-says">
              {said ? <SpeechBubble text={said.text} /> : <PowerOrPlace role={role} place={place} />}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
