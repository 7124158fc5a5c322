// How long the server takes to upgrade a large database from the first release.

import { copyFileSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Libsql from "libsql";
import { startServer } from "../tests/testing/server.ts";

const MATCHES = 100_000;
const folder = mkdtempSync(join(tmpdir(), "quadrille-"));
const file = join(folder, "quadrille.db");
const megabytes = () => Math.round(statSync(file).size / 1e6);

// Each match is a copy of one of the sample's, between two new players, with chat but no move. Moves are not rewritten.
copyFileSync("tests/stored/server-2-in-play/quadrille.db", file);
const database = new Libsql(file);
database.exec(`with recursive numbers (n) as (select 1 union all select n + 1 from numbers where n < ${MATCHES})
  insert into matches (id, code, status, paper, clock, touched)
  select 'm' || n, 'c' || n, 'playing',
    json_set(paper, '$.header.id', 'm' || n, '$.seats[0].player', 'a' || n, '$.seats[1].player', 'b' || n), 0, n
  from numbers, (select paper from matches where paper like '%Maman%');
  pragma wal_checkpoint(truncate)`);
database.close();

const before = megabytes();
const start = performance.now();
const server = await startServer("--data", folder);
const seconds = Math.round((performance.now() - start) / 1000);
await server.stop();
console.log(`Upgrading ${MATCHES} matches on SQLite: ready in ${seconds} s, from ${before} MB to ${megabytes()} MB`);
rmSync(folder, { recursive: true });
