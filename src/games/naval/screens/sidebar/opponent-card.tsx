// The opponent's card: who they are, what they say or else where they last fired, and what is left of their fleet.

import "./opponent-card.css";
import captainHat from "game-icon:captain-hat-profile";
import { clsx } from "clsx";
import { memo, type ReactNode } from "react";
import type { Seat } from "../../../../kernel/game.ts";
import type { HistoryLine } from "../../../../kernel/narrator.ts";
import { SpeechBubble } from "../../../../ui/characters/speech-bubble.tsx";
import { lineFor, useRemark } from "../../../../ui/characters/use-remark.ts";
import { Icon } from "../../../../ui/icon.tsx";
import { useLocale } from "../../../../ui/locale.ts";
import type { MatchProps } from "../../../../ui/screens.ts";
import { useNewEvents } from "../../../../ui/use-new-events.ts";
import type { Naval } from "../../rules/index.ts";
import { Sprite } from "../art/sprite.tsx";
import { findOccasion } from "../occasions.ts";
import { Portrait } from "../portrait.tsx";
import { FleetStatus } from "./fleet-status.tsx";

/** The tones of a trap, a sinking and a hit. */
const NOTABLE_TONES = ["odd", "bad", "warm"] as const;

interface OpponentCardProps extends MatchProps<Naval> {
  readonly seat: Seat;
  readonly history: readonly HistoryLine[];
}

export const OpponentCard = memo(function OpponentCard({ client, seat, history }: OpponentCardProps): ReactNode {
  const locale = useLocale();
  const { players, names, waitingFor, matchId = "" } = client;
  const level = players[seat]?.bot;
  const displaced = client.view.sides[seat]?.displaced ?? 0;
  const [remark, say] = useRemark(client);
  useNewEvents(client, (events) => say(findOccasion(events, seat)));
  const own = history.filter(({ who }) => who === seat);
  // Of a salvo's lines, the most notable is shown.
  const lastTurn = own.filter(({ turn }) => turn && turn === own.at(-1)?.turn);
  const last = NOTABLE_TONES.map((tone) => lastTurn.find((line) => line.tone === tone)).find(Boolean) ?? own.at(-1);
  // A bot's greeting stays until its first shot. The match's id picks one.
  const greeting = last?.turn
    ? undefined
    : lineFor(client, { seat, topic: "start" }, matchId.codePointAt(0) ?? 0, locale);
  const speech = remark?.text ?? greeting;
  return (
    <section className={clsx("naval-panel naval-opponent", waitingFor.includes(seat) && "aiming")}>
      <div className="naval-avatar">
        {level ? <Portrait players={players} seat={seat} mood={remark?.mood} /> : <Icon path={captainHat} />}
        {displaced > 0 && (
          <b
            className="naval-displaced-count"
            aria-hidden="true"
            title={locale.t("battle.displaced", { count: displaced })}
          >
            <Sprite name="tornado" />
            {displaced}
          </b>
        )}
      </div>
      <p className="naval-name">
        <b className="wraps">{names[seat]}</b>{" "}
        {level && <span className="naval-level">{locale.t(`player.level.${level}`)}</span>}
      </p>
      <div className="naval-says">
        {speech && <SpeechBubble text={speech} />}
        {!speech && last && (
          <p className="naval-last-shot">
            {last.where && <span className="pill">{last.where}</span>}{" "}
            <span className={`tone-${last.tone ?? "plain"}`}>{last.text}</span>
          </p>
        )}
      </div>
      <FleetStatus client={client} seat={seat} />
    </section>
  );
});
