// Holds what the manual promises to programs against real matches: the JSON Schemas in `docs/schemas`, and the list of
// moves that comes with each turn. After a change to a schema, write the files again with `npx vitest run tests/bot-schemas --update`.
import { toJsonSchema } from "@valibot/to-json-schema";
import Ajv from "ajv/dist/2020";
import { describe, expect, test } from "vitest";
import { games } from "../src/catalog/games.ts";
import { Chance, streamOf } from "../src/kernel/random.ts";
import { accepted, MAX_MOVES, randomPlay, startTestMatch } from "../src/kernel/testing/random-play.ts";

const jsonSchemaOf = (schema, title) => ({
  title,
  ...toJsonSchema(schema, { target: "draft-2020-12", errorMode: "ignore" }),
});

/** The published schemas allow the fields that a later release may add. Here, a field that they lack is a failure. */
const closed = (schema) =>
  JSON.parse(JSON.stringify(schema), (_, part) => (part?.properties ? { ...part, additionalProperties: false } : part));

function validatorOf(schema) {
  const validate = new Ajv({ strictTuples: false }).compile(schema);
  return (value) => (validate(JSON.parse(JSON.stringify(value))) ? [] : validate.errors);
}

describe.each(games)("$id", async (game) => {
  const [{ default: rules }, { default: commands }, { default: texts }] = await Promise.all([
    game.rules(),
    game.commands(),
    game.text("en"),
  ]);
  const { default: fixtures } = await import(`../src/games/${game.id}/testing/fixtures.ts`);
  const { default: viewSchema } = await import(`../src/games/${game.id}/testing/view-schema.ts`);
  const schemas = {
    view: jsonSchemaOf(viewSchema, `A view of ${texts.name}`),
    move: jsonSchemaOf(rules.move, `A move of ${texts.name}`),
  };
  const [viewErrors, moveErrors] = [validatorOf(closed(schemas.view)), validatorOf(schemas.move)];

  test.each(["view", "move"])("the manual has the schema of a %s", async (name) => {
    const text = `${JSON.stringify(schemas[name], null, 2)}\n`;
    await expect(text).toMatchFileSnapshot(`../docs/schemas/${game.id}-${name}.json`);
  });

  test("the schemas refuse what is no view or move", () => {
    expect([viewErrors({}), moveErrors({}), moveErrors({ type: "jump" })]).not.toContainEqual([]);
  });

  test.each(fixtures.setups)("every view and move fits, with %j", async (setup) => {
    const match = await startTestMatch(rules, setup, "schemas");
    for (const _ of randomPlay(match, fixtures))
      expect([...match.players.keys()].flatMap((seat) => viewErrors(match.view(seat)))).toEqual([]);
    expect(match.record.entries.flatMap(({ move }) => (move ? moveErrors(move) : []))).toEqual([]);
  });

  test.each(fixtures.setups)("the listed moves are legal, and lead to the end, with %j", async (setup) => {
    const match = await startTestMatch(rules, setup, "listed");
    const chance = new Chance(streamOf(match.header.seed, "test"));
    while (!match.outcome && match.length < MAX_MOVES) {
      const seat = chance.pick(match.waitingFor);
      const moves = commands.programs.listMoves(match.view(seat), seat, chance);
      // A long match has too many to try them all at every turn.
      const tried = match.length < 100 ? moves : [];
      expect(tried.filter((move) => match.refusalFor(seat, move) || moveErrors(move).length > 0)).toEqual([]);
      accepted(match.play(seat, chance.pick(moves), match.elapsed));
    }
    expect(match.outcome).toBeDefined();
  });
});
