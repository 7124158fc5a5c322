import { join } from "node:path";
import Libsql from "libsql";
import { afterAll, expect, test } from "vitest";
import { accepted } from "../../src/kernel/testing/random-play.ts";
import { startServer } from "../testing/server.ts";
import { disconnectAll, host } from "../testing/test-client.ts";

const server = await startServer();
const database = new Libsql(join(server.data, "quadrille.db"), { timeout: 60_000 });

afterAll(() => {
  disconnectAll();
  database.close();
  return server.stop();
});

test("a run whose server is killed before the leaderboard has read it is entered after the restart, once", async () => {
  // The first trigger stops the reader in its transaction. The second counts every score that it stores.
  database.exec(`create table stored (match);
    create trigger stop after update of sequence on event_cursors begin select raise(abort, 'not yet'); end;
    create trigger count after insert on leaderboard_scores begin insert into stored values (new.match); end`);
  const player = await host(server.url, { game: "chainshot", others: [], options: { size: 6 } });
  await player.playOn();
  expect(accepted(await player.api.scores("chainshot"))).toEqual([]);
  await server.kill("SIGKILL");
  database.exec("drop trigger stop");
  await server.start();
  const stored = () => database.prepare("select match from stored").all();
  await expect.poll(stored, { timeout: 60_000 }).toEqual([{ match: player.match }]);

  // Had the event been read again, it would put this score back.
  await server.kill("SIGKILL");
  database.exec("delete from leaderboard_scores");
  await server.start();
  expect([accepted(await player.api.scores("chainshot")), stored().length]).toEqual([[], 1]);
});
