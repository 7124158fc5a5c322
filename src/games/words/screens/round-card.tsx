// The score pad beside the dice in Hidden Words, which lists a round's words and pages through the earlier rounds.

import "./art/paper.css";
import "./round-card.css";
import { clsx } from "clsx";
import { type ReactNode, useRef } from "react";
import { Button } from "../../../ui/button.tsx";
import { UI_ICONS } from "../../../ui/icon.tsx";
import { useText } from "../../../ui/locale.ts";
import type { MatchProps } from "../../../ui/screens.ts";
import type { Words } from "../rules/index.ts";
import { isDuelInTurns, isTimed } from "../rules/options.ts";
import { isYetToStart, runningTurn, visibleRounds } from "../rules/state.ts";
import { formatRoundTitle, formatWordsAndPoints } from "../text/narrator.ts";
import { Pencil } from "./art/still-life.tsx";
import { EndTurnButton } from "./end-turn-button.tsx";
import { PointsScale } from "./match/points-scale.tsx";
import { useMoreBelow } from "./use-more-below.ts";
import { Missed, WordLists } from "./word-lists.tsx";

/** A word that the player points at, and the index of its round. */
export interface HighlightedWord {
  readonly index: number;
  readonly word: string;
}

interface RoundCardProps extends MatchProps<Words> {
  /** The index of the round that is shown. */
  readonly index: number;
  readonly highlightedWord: string | undefined;
  /** Shows another round, or the latest if no index is given. */
  readonly onPage: (index?: number) => void;
  readonly onPoint: (highlighted: HighlightedWord) => void;
  /** Ends the turn. Defined only while the player is playing. */
  readonly onEnd?: () => void;
}

export function RoundCard({ client, index, highlightedWord, onPage, onPoint, onEnd }: RoundCardProps): ReactNode {
  const t = useText();
  const { view, options, names, mySeats } = client;
  const list = useRef<HTMLElement>(null);
  const hasMoreBelow = useMoreBelow(list);
  const rounds = visibleRounds(view);
  const latest = rounds.length - 1;
  const round = rounds[index];
  const live = index === latest && runningTurn(view) !== undefined;
  // While the other player of a match searches, there is time to go on reading one's own recap.
  const before = live && !onEnd && options.mode === "match" ? rounds[index - 1]?.[0] : undefined;
  const highlightProps = (at: number) => ({
    options,
    highlightedWord,
    opens: !onEnd,
    onPoint: (word: string) => onPoint({ index: at, word }),
  });
  const intro = { seconds: options.seconds, min: options.minLength, words: t(`play.words.${options.language}`) };
  const turns = round?.filter((turn) => turn.hidden === undefined && !isYetToStart(view, turn));
  const awaitsOthers = isDuelInTurns(options) && !onEnd && round?.some((turn) => turn.hidden !== undefined);
  const ownWords = turns?.find(({ seat }) => seat === client.acting)?.found ?? [];
  const title = round ? formatRoundTitle(options, index, names[round[0]?.seat ?? 0], t) : t("recap.words");
  return (
    <div className="card words-paper words-pad words-round-card">
      <div className="words-pad-heading">
        <h3>{onEnd ? formatWordsAndPoints(options, ownWords, t) : title}</h3>
        {onEnd && (
          <EndTurnButton
            endsRace={client.sharedClock === true && !isTimed(options) && options.rounds === 1}
            onEnd={onEnd}
          />
        )}
        {!onEnd && latest > 0 && (
          <>
            <Button
              icon={UI_ICONS.previous}
              label={t("recap.before")}
              disabled={index === 0}
              onClick={() => onPage(index - 1)}
            />
            <Button
              icon={UI_ICONS.next}
              label={t("recap.after")}
              disabled={index === latest}
              onClick={() => onPage(index + 1 < latest ? index + 1 : undefined)}
            />
          </>
        )}
      </div>
      <section
        ref={list}
        className={clsx("words-ruled", hasMoreBelow && "more-below")}
        aria-label={t("recap.words")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
      >
        {before && mySeats.includes(before.seat) && (
          <Missed {...highlightProps(index - 1)} turn={before} title={t("recap.missedBefore")} />
        )}
        {turns ? (
          <WordLists {...highlightProps(index)} round={turns} names={names} reader={mySeats[0]} untitled={!!onEnd} />
        ) : (
          <p className="soft">{t(isTimed(options) ? "play.intro" : "play.introUntimed", intro)}</p>
        )}
        {awaitsOthers && <p className="soft">{t("recap.awaitsOthers")}</p>}
      </section>
      <PointsScale options={options} />
      <Pencil />
    </div>
  );
}
