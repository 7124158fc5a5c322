// Plays the matches from which the expert's network learns.
//
// A choice changes the chance of winning far less than the next few cards do. So the matches are made of trials: a trial
// plays the best choice and two others, each for a few turns, with the same draws. Their differences are then mostly
// the choices' own.

import * as v from "valibot";
import { seedFromText } from "../../../kernel/random.ts";
import { chanceAt, costOf, evaluateWith, lastInputs } from "../bots/learned-evaluation.ts";
import { planFor } from "../bots/plan.ts";
import { skillOf } from "../bots/skills.ts";
import { pendingDecision } from "../rules/cards/state.ts";
import rules from "../rules/index.ts";

const LINES_PER_TRIAL = 3;
/** The other choices are the best ones once up to this much random cost is added to each. */
const NOISE = 60;
/** The chance that a decision starts a trial. */
const TRIAL_CHANCE = { action: 1, discard: 0.5, swim: 0.5, window: 0.2 };
/** A trial lasts two turns, and then has this chance of lasting each further one. */
const GOES_ON = 0.7;
/** The λ of TD(λ): the share of a target that comes from what really followed, rather than from the next estimate. */
const LAMBDA = 0.6;

const awaitsAction = ({ position }) => !position.ending && pendingDecision(position).for === "action";

/**
 * Plays the next decision, and returns the new state. `example` is the position that the bot chose, unless it had no
 * choice or has won. It chooses none of the `tried` examples, and adds noise if there are any.
 */
function playDecision({ network, chance }, before, tried = []) {
  const [seat] = rules.waitingFor(before);
  let [example, lowest] = [undefined, Number.POSITIVE_INFINITY];
  function refine(context) {
    const evaluation = evaluateWith(network, context);
    if (tried.some(({ logOdds }) => logOdds === evaluation.logOdds)) return Number.POSITIVE_INFINITY;
    const cost = costOf(evaluation) + (tried.length > 0 ? chance.below(100 * NOISE) / 100 : 0);
    if (cost >= lowest) return cost;
    lowest = cost;
    const { artefacts, explorers, values, length } = lastInputs;
    example = { ...evaluation, artefacts, explorers, values: values.slice(0, length) };
    return cost;
  }
  const moves = planFor(before.position, seat, { ...skillOf("expert", before.position.options), refine });
  let state = before;
  for (const move of awaitsAction(before) ? [...moves, { type: "end" }] : moves) {
    state = rules.play(state, seat, move).value.state;
    if (move.type === "end" || !awaitsAction(state)) break;
  }
  return { state, example: Number.isFinite(example?.logOdds) ? example : undefined };
}

/** Plays on from a first decision, made in `firstTurn`. Returns the last state, and each turn's example with its target. */
function playLine(player, first, firstTurn, turns) {
  let { state } = first;
  const examples = [first.example];
  while (!state.position.ending && examples.length <= turns) {
    const turn = state.position.turn - firstTurn;
    const next = playDecision(player, state);
    if (awaitsAction(state) && next.example && turn > 0) examples[turn] = next.example;
    state = next.state;
  }
  const { ending } = state.position;
  let target = ending ? Number(ending.reason === "escaped") : chanceAt(examples.pop().logOdds);
  for (const example of examples.filter(Boolean).toReversed()) {
    example.target = target;
    target = LAMBDA * target + (1 - LAMBDA) * chanceAt(example.logOdds);
  }
  return { state, examples };
}

/** Returns the state at the end of the best choice's line, and for each turn the group of the lines' examples. */
function playTrial(player, state, best) {
  const choices = [best];
  while (choices.length < LINES_PER_TRIAL) {
    const tried = choices.map(({ example }) => example);
    const other = playDecision(player, state, tried);
    if (!other.example) break;
    choices.push(other);
  }
  let turns = 2;
  while (player.chance.happens(GOES_ON)) turns++;
  const lines = choices.map((choice) => playLine(player, choice, state.position.turn, turns));
  const groups = Array.from({ length: turns }, (_, turn) => lines.flatMap(({ examples }) => examples[turn] ?? []));
  return { state: lines[0].state, groups: groups.filter(({ length }) => length > 0) };
}

/** `player` is the network that plays, with the trainer's random numbers. Returns the result, and the trials' groups. */
export function playTrainingMatch(player, options, seats, name) {
  let state = rules.start(v.parse(rules.options, options), seats, seedFromText(name));
  const groups = [];
  while (!state.position.ending) {
    const best = playDecision(player, state);
    const startsTrial = best.example && player.chance.happens(TRIAL_CHANCE[pendingDecision(state.position).for]);
    const next = startsTrial ? playTrial(player, state, best) : { ...best, groups: [] };
    groups.push(...next.groups);
    state = next.state;
  }
  return { won: state.position.ending.reason === "escaped", groups };
}
