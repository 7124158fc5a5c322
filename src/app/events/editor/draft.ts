// The event that a host is making: its presets, its check, its copy in the preferences, and its request to the server.

import * as v from "valibot";
import { findGame, games } from "../../../catalog/games.ts";
import { checkRound } from "../../../catalog/rounds.ts";
import type { EventRules } from "../../../games/event-rules.ts";
import type { Manifest } from "../../../games/manifest.ts";
import type { Refusal, Rules } from "../../../kernel/game.ts";
import type { Language } from "../../../kernel/language.ts";
import { fail, must, type Result } from "../../../kernel/result.ts";
import { ROUND_KINDS, type RoundKind } from "../../../kernel/round.ts";
import type { Round } from "../../../protocol/event-responses.ts";
import { MAX_EVENT_FILE_BYTES } from "../../../protocol/limits.ts";
import { readOwnFile } from "../../../ui/own-files.ts";
import { preferences } from "../../../ui/preferences.ts";
import { ownToken } from "../../online/identity.ts";
import { api } from "../../online/server.ts";

/** The parts of a game that the editor needs. */
export interface LoadedGame {
  readonly game: Manifest;
  readonly rules: Rules;
  readonly eventRules: EventRules;
}

/** Has the form of a lazy module, for `useLazyModule`. */
export async function loadGames(): Promise<{ default: LoadedGame[] }> {
  const load = async (game: Manifest): Promise<LoadedGame> => {
    const [rules, eventRules] = await Promise.all([game.rules(), game.eventRules()]);
    return { game, rules: rules.default, eventRules: eventRules.default };
  };
  return { default: await Promise.all(games.map(load)) };
}

export function loadedGameOf(loaded: readonly LoadedGame[], round: Pick<Round, "game">): LoadedGame {
  return must(loaded.find(({ game }) => game.id === round.game));
}

/** A round as the game suggests it. A game that has no round of this kind gets a race. */
export function usualRound({ game, eventRules }: LoadedGame, wanted: RoundKind, language: Language): Round {
  const kind = eventRules.rounds[wanted] ? wanted : "race";
  const { options, minutes } = must(eventRules.rounds[kind]);
  return { kind, game: game.id, minutes, options: { ...game.optionsForLanguage?.(language), ...options } };
}

export interface EventPreset {
  /** The game whose preset it is. The one that mixes all the games has none. */
  readonly game?: Manifest;
  readonly rounds: readonly Round[];
}

export function presetsFor(loaded: readonly LoadedGame[], language: Language): EventPreset[] {
  const ofOneGame = loaded.flatMap((one) => {
    const rounds = one.eventRules.preset?.map((kind) => usualRound(one, kind, language));
    return rounds ? { game: one.game, rounds } : [];
  });
  return [...ofOneGame, { rounds: loaded.map((one) => usualRound(one, "race", language)) }];
}

const draftSchema = v.object({
  title: v.string(),
  rounds: v.pipe(
    v.array(
      v.object({
        kind: v.picklist(ROUND_KINDS),
        game: v.pipe(
          v.string(),
          v.check((id) => findGame(id) !== undefined),
        ),
        options: v.record(v.string(), v.unknown()),
        minutes: v.number(),
      }),
    ),
    v.minLength(1),
    v.readonly(),
  ),
  serverNames: v.boolean(),
  /** 0 is no teams. */
  teams: v.number(),
  chat: v.boolean(),
});

export type Draft = v.InferOutput<typeof draftSchema>;

/** Returns the draft that this browser last had, or else one of these rounds. */
export function lastDraft(rounds: readonly Round[]): Draft {
  const stored = v.safeParse(draftSchema, preferences.get().eventDraft);
  return stored.success ? stored.output : { title: "", rounds, serverNames: false, teams: 0, chat: false };
}

export function refuseRound(loaded: readonly LoadedGame[], round: Round): Refusal | undefined {
  const { game, rules } = loadedGameOf(loaded, round);
  const checked = checkRound(game, rules, round);
  return checked.ok ? undefined : checked.error;
}

/** Sends the draft, with the text of the host's own files that its rounds name. */
export async function createEvent(
  loaded: readonly LoadedGame[],
  { rounds, teams, ...settings }: Draft,
  language: Language,
): Promise<Result<{ readonly id: string }, Refusal>> {
  const files: Record<string, string> = {};
  for (const round of rounds) {
    const { rules, eventRules } = loadedGameOf(loaded, round);
    for (const id of rules.files?.(round.options) ?? []) {
      const content = await readOwnFile(id).catch(() => undefined);
      if (content === undefined) return fail({ code: "event-file-missing" });
      // The text is never shorter than its packed form, so a huge list is refused before it is unpacked.
      files[id] ??= content.length > MAX_EVENT_FILE_BYTES ? content : must(eventRules.files).toText(content);
    }
  }
  if (new Blob(Object.values(files)).size > MAX_EVENT_FILE_BYTES) return fail({ code: "event-files-too-big" });
  const body = { ...settings, token: ownToken(), rounds: [...rounds], teams: teams || undefined, language, files };
  return api.request("POST /api/events", { body });
}
