// Tests of the command line's help, version and usage errors.
import { expect, test } from "vitest";
import { version } from "../../package.json";
import { expectError, output, quadrille } from "./testing/command.ts";

test.each(["", "serve", "arena", "replay"])("quadrille %s --help shows an example", (command) => {
  expect(output(...(command ? [command] : []), "--help")).toMatch(new RegExp(`Examples?:\n  quadrille ?${command}`));
});

test("--version is the package's", () => {
  expect(output("--version")).toBe(`${version}\n`);
});

test.each([
  ["arenna", "unknown command 'arenna' (Did you mean arena?)"],
  ["--colour", "unknown option '--colour'"],
  ["--port 70000", "a whole number from 0 to 65535"],
  ["replay", "missing required argument 'file'"],
  ["replay match.json --at 1.5", "a whole number from 0"],
  ["arena naval", "--bots"],
  ["arena chess --bots easy,easy", "There is no game “chess”. Choose from: naval"],
  ["arena naval --bots easy,wizard", "Naval Battle has no bot “wizard”"],
  ["arena naval --bots easy,easy,easy", "The number of players must be 2, not 3."],
  ["arena naval --bots easy,easy --games 0", "a whole number from 1"],
  ["arena naval --bots easy,easy --option size", "KEY=VALUE"],
  ["arena naval --bots easy,easy --option size=11", "The option “size” cannot be 11"],
  ["arena naval --bots easy,easy --option size=big", 'The option “size” cannot be "big"'],
  ["arena naval --bots easy,easy --option colour=red", "no option “colour”"],
  ["arena naval --bots easy,easy --option size=6 --option island=true", "The island needs a grid of 7 or more."],
])("quadrille %s is a usage error", (args, words) => {
  expectError(quadrille(args.split(" ")), 2, words);
});
