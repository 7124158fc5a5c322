// Tests of `quadrille admin backup` that need no server. `tests/cluster/backup.test.ts` restores its backups.
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Libsql from "libsql";
import { describe, expect, onTestFinished, test } from "vitest";
import { expectError, output, quadrille, scratchFolder } from "./testing/command.ts";

const OLD_DATABASE = "tests/stored/server-1/quadrille.db";
const ON_WINDOWS = process.platform === "win32";
const scratch = scratchFolder();
/** The name has characters that mean something in SQL or in a URL. */
const newFolder = () => mkdtempSync(join(scratch, "l'été #1 %41-"));

function setUp() {
  const [data, folder] = [newFolder(), newFolder()];
  const [database, file] = [join(data, "quadrille.db"), join(folder, "backup")];
  copyFileSync(OLD_DATABASE, database);
  return { data, database, folder, file };
}

const backUp = (file, data) => quadrille(["admin", "backup", file, "--data", data]);
const column = (file, query) => new Libsql(file).prepare(query).pluck().all();

test("an old database is copied into one private file, and neither is migrated", () => {
  const { data, database, folder, file } = setUp();
  expect(output("admin", "backup", file, "--data", data)).toBe(`Backed up the database in ${data} to ${file}.\n`);
  expect([readdirSync(data), readdirSync(folder)]).toEqual([["quadrille.db"], ["backup"]]);
  expect(readFileSync(database).equals(readFileSync(OLD_DATABASE))).toBe(true);
  if (!ON_WINDOWS) expect(statSync(file).mode & 0o777).toBe(0o600);
  for (const query of ["select name from kysely_migration", "select id from matches"])
    expect(column(file, query)).toEqual(column(database, query));
});

test("amid a write, the copy has what is committed, and nothing else", () => {
  const { data, database, file } = setUp();
  const writer = new Libsql(database);
  onTestFinished(() => void writer.close());
  writer.exec("pragma journal_mode = wal; create table notes (text); insert into notes values ('committed')");
  writer.exec("begin immediate; insert into notes values ('pending')");
  expect(backUp(file, data).status).toBe(0);
  expect(column(file, "select text from notes")).toEqual(["committed"]);
});

test("a mistyped --data creates nothing", () => {
  const folder = newFolder();
  for (const data of [folder, join(folder, "mistyped")])
    expectError(backUp(join(folder, "backup"), data), 1, `${data}: there is no quadrille.db`);
  expect(readdirSync(folder)).toEqual([]);
});

test("an existing file is kept, and a missing folder is named", () => {
  const { data, folder, file } = setUp();
  writeFileSync(file, "older");
  expectError(backUp(file, data), 1, `Cannot write ${file}: it already exists.`);
  expect(readFileSync(file, "utf8")).toBe("older");
  expectError(backUp(join(folder, "missing/backup"), data), 1, "no such file or directory");
});

test.each([
  ["", "none of Quadrille's tables"],
  ["Just some text. ".repeat(100), "not a database"],
])("a file that is not Quadrille's database leaves no backup (%#)", (content, words) => {
  const { data, database, folder, file } = setUp();
  writeFileSync(database, content);
  expectError(backUp(file, data), 1, words);
  expect(readdirSync(folder)).toEqual([]);
});

describe.skipIf(ON_WINDOWS)("with a stand-in for pg_dump", () => {
  const ADDRESS = "postgres://ada@127.0.0.1:1/games";

  /** `script` is run with `$file` set to the file that pg_dump is asked to write. */
  function withDump(script, url = ADDRESS) {
    const [programs, folder] = [newFolder(), newFolder()];
    const findFile = 'for arg; do case $arg in --file=*) file=$(echo "$arg" | cut -c8-);; esac; done';
    if (script) writeFileSync(join(programs, "pg_dump"), `#!/bin/sh\n${findFile}\n${script}\n`, { mode: 0o755 });
    const file = join(folder, "backup");
    const env = { PATH: script ? `${programs}:${process.env.PATH}` : programs, QUADRILLE_DATABASE: url, BACKUP: file };
    return { folder, file, run: () => quadrille(["admin", "backup", file], { env }) };
  }

  test.each([
    "postgres://ada:open%40sesame@127.0.0.1:1/games?options=-c%20a",
    `${ADDRESS}?password=open%40sesame&options=-c%20a`,
  ])("the password of %s stays off the command line", (url) => {
    const { file, run } = withDump('printf "%s\\n" "$PGPASSWORD" "$@" > "$file"', url);
    expect(run()).toMatchObject({ status: 0, stdout: `Backed up the database at 127.0.0.1:1 to ${file}.\n` });
    const [password, ...args] = readFileSync(file, "utf8").split("\n");
    expect(password).toBe("open@sesame");
    expect(args).toEqual(expect.arrayContaining(["--format=custom", `--dbname=${ADDRESS}?options=-c%20a`]));
    expect(args.join()).not.toContain("sesame");
  });

  test.each([
    ["", "pg_dump was not found"],
    ['echo half > "$file"; echo "pg_dump: error: the disk is full" >&2; exit 1', ":1: the disk is full."],
  ])("a failure is one line, and leaves no file (%#)", (script, words) => {
    const { folder, run } = withDump(script);
    expectError(run(), 1, words);
    expect(readdirSync(folder)).toEqual([]);
  });

  test("a file that appears meanwhile is kept", () => {
    const { file, run } = withDump('echo dump > "$file"; echo other > "$BACKUP"');
    expectError(run(), 1, "it already exists");
    expect(readFileSync(file, "utf8")).toBe("other\n");
  });

  test("an interruption leaves no file", () => {
    // `cat` waits on its open input, like a dump that is still under way.
    const { folder, run } = withDump('echo half > "$file"; kill -INT $PPID; exec cat');
    expectError(run(), 1, "The backup was interrupted");
    expect(readdirSync(folder)).toEqual([]);
  });
});
