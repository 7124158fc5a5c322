// The package's main entry. What is exported here is promised to every later release.

export { openRecord } from "../catalog/open-record.ts";
export type { AsyncBotMaker, Bot, BotLevel, BotMaker, BotSeat, Decision } from "../kernel/bot.ts";
export type { GameTypes, Outcome, Refusal, Rules, Seat } from "../kernel/game.ts";
export { Match } from "../kernel/match.ts";
export { playMatch } from "../kernel/play-match.ts";
export { seedFromText } from "../kernel/random.ts";
export { type Entry, type MatchRecord, makeRecordText, type Setup } from "../kernel/record.ts";
export { parseRecordFile } from "../kernel/record-file.ts";
export type { Result } from "../kernel/result.ts";
export { RefusedMoveError } from "../kernel/scheduler.ts";
