// Plays many matches at once while a test disturbs the server, and then checks that no move was lost or played twice.

import { EventEmitter, once } from "node:events";
import { isDeepStrictEqual } from "node:util";
import { expect } from "vitest";
import { openRecord } from "../../src/catalog/open-record.ts";
import { accepted } from "../../src/kernel/testing/random-play.ts";
import { pair } from "./test-client.ts";

const NAVAL = { game: "naval" };
/** In Sunken Island and Hidden Words a seat moves several times running, so a move played twice could be legal. */
const SETUPS = [NAVAL, NAVAL, NAVAL, { game: "island" }, { game: "words", options: { turns: 2, seconds: 300 } }];

/** Each acknowledged move stands once and in order. One refused as the database went down may have got in first. */
function expectRecorded(player, record) {
  const recorded = record.entries.filter(({ seat }) => seat === player.state.seating.you).map(({ move }) => move);
  // Every length of the record that the moves sent so far could account for.
  let lengths = [0];
  for (const { move, refusal } of player.sent) {
    const played = lengths.filter((length) => isDeepStrictEqual(move, recorded[length])).map((length) => length + 1);
    lengths = [...new Set(refusal ? [...lengths, ...played] : played)];
  }
  expect(lengths, JSON.stringify({ sent: player.sent, recorded })).toContain(recorded.length);
}

/** Many matches, played a move a seat at a time so that they outlast what is done to the server. */
export async function startManyMatches(size, siteOf) {
  const matches = await Promise.all(
    Array.from({ length: size }, (_, index) => pair(siteOf(index), SETUPS[index % SETUPS.length], siteOf(index + 1))),
  );
  const events = new EventEmitter().setMaxListeners(0);
  const counts = { acknowledged: 0, refused: 0 };
  let allowed = 0;
  const allow = (moves) => {
    allowed += moves;
    events.emit("allowed");
  };
  const playing = Promise.all(
    matches.flat().map((player) =>
      player.playOn({
        async pace() {
          while (player.sent.length >= allowed) await once(events, "allowed");
        },
        onAnswer: (refusal) => events.emit("answer", counts[refusal ? "refused" : "acknowledged"]++),
      }),
    ),
  );
  const failure = playing.then(() => new Promise(() => {}));

  async function playUntil(count, more) {
    const goal = counts[count] + more;
    allow(1);
    while (counts[count] < goal) await Promise.race([once(events, "answer"), failure]);
  }

  return {
    players: matches.flat(),
    /** Returns after about half of a round of moves, with the rest on their way. */
    playSome: () => playUntil("acknowledged", size),
    playUntilRefused: () => playUntil("refused", 1),
    /** Plays every match to its end, and checks what the server has stored against what the players were told. */
    async finish() {
      allow(Number.POSITIVE_INFINITY);
      await playing;
      for (const players of matches) {
        const record = accepted(await players[0].api.record(players[0].match));
        const { result } = accepted(await openRecord(record));
        expect(result).toBeDefined();
        for (const player of players) {
          expectRecorded(player, record);
          expect(player.state.play.result).toEqual(result);
          player.leave();
        }
      }
    },
  };
}
