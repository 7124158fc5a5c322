// The errors of `quadrille admin`. What its commands do to a running server is in `tests/server/players.test.ts`.
import { cpSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectError, quadrille, scratchFolder } from "./testing/command.ts";

const scratch = scratchFolder();

test("a mistyped folder is refused, and not created", () => {
  const folder = join(scratch, "mistyped");
  expectError(quadrille(["admin", "players", "--data", folder]), 1, "Check --data");
  expect(existsSync(folder)).toBe(false);
});

test("the database of an earlier release is not upgraded, since its server may be running", () => {
  const folder = join(scratch, "old");
  cpSync("tests/stored/server-2", folder, { recursive: true });
  expectError(quadrille(["admin", "ban", "someone", "--data", folder]), 1, "earlier release");
  expect(readFileSync(join(folder, "quadrille.db")).includes("device_tokens")).toBe(false);
});

test("a name that is too long is refused", () => {
  expectError(quadrille(["admin", "rename", "someone", "x".repeat(25)]), 2, "1 to 24 characters");
});
