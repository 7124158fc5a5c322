// Names a match's players and narrates its events in the reader's language, telling people from their stand-in bots.

import type { GameEvent, Seat } from "../../kernel/game.ts";
import type { HistoryLine, Narrator } from "../../kernel/narrator.ts";
import { nameSeats } from "../../ui/characters/character.ts";
import type { Locale } from "../../ui/locale.ts";
import type { MatchClient } from "../../ui/match-client.ts";

interface NarrationSetup extends Pick<MatchClient, "options" | "players" | "standInSeats"> {
  readonly narrator: Narrator;
  readonly locale: Pick<Locale, "t" | "list">;
  /** The seat that is called "You". */
  readonly reader: Seat | undefined;
}

type Narration = Pick<MatchClient, "names" | "you" | "narrate">;

/**
 * Returns a function from the latest log to the narration. Each event is narrated once, with the names that held when it
 * happened: a stand-in's moves remain the bot's after the player has taken the seat back.
 */
export function createNarration(setup: NarrationSetup): (log: MatchClient["log"]) => Narration {
  const { narrator, locale, options, players, reader, standInSeats = [] } = setup;
  const { t } = locale;
  const ownNames = nameSeats(players, locale, reader);
  const namesWith = (standIns: readonly Seat[]): string[] =>
    ownNames.map((name, seat) => {
      if (!standIns.includes(seat)) return name;
      return seat === reader ? t("player.yourStandIn") : t("player.standIn", { name });
    });
  const names = namesWith(standInSeats);
  const youWith = (standIns: readonly Seat[]): Seat | undefined =>
    reader !== undefined && standIns.includes(reader) ? undefined : reader;
  const you = youWith(standInSeats);
  const standInsByEvent = new WeakMap<GameEvent, readonly Seat[]>();
  const narrated = new WeakMap<GameEvent, readonly HistoryLine[]>();

  const narrateUncached = (event: GameEvent): readonly HistoryLine[] => {
    const standInsThen = standInsByEvent.get(event) ?? [];
    const namesThen = namesWith(standInsThen);
    return narrator
      .narrate(event, { t, options, names: namesThen, you: youWith(standInsThen) })
      .map((line) =>
        line.who === undefined || namesThen[line.who] === names[line.who]
          ? line
          : { ...line, whoName: namesThen[line.who] },
      );
  };
  const narrate = (event: GameEvent): readonly HistoryLine[] => {
    const lines = narrated.get(event) ?? narrateUncached(event);
    narrated.set(event, lines);
    return lines;
  };
  return (log) => {
    for (const line of log) {
      if (line.standInSeats) for (const event of line.events) standInsByEvent.set(event, line.standInSeats);
    }
    return { names, you, narrate };
  };
}
