// The command `quadrille bot join`, which has a program on this machine play a seat of an online match.

import { findGame } from "../../catalog/games.ts";
import type { Manifest } from "../../games/manifest.ts";
import { cutName } from "../../kernel/player.ts";
import { randomSeed } from "../../kernel/random.ts";
import { Api } from "../../protocol/api.ts";
import { withCleanUp } from "../clean-up.ts";
import { UsageError } from "../errors.ts";
import { formatOutcome } from "../outcome.ts";
import { FaultError, formatFault } from "../programs/fault.ts";
import { Program, type ProgramSettings } from "../programs/program.ts";
import { checkProgramFile } from "../programs/program-file.ts";
import { printLines } from "../terminal.ts";
import { loadEnglish } from "../texts.ts";
import { OnlineSeat } from "./online-seat.ts";

export interface JoinFlags extends ProgramSettings {
  readonly name?: string;
  readonly rematch?: boolean;
  readonly accessCode?: string;
}

function parseLink(link: string): { game: Manifest; match: string } {
  const [, id = "", match = ""] = /^https?:\/\/[^#]+#\/(\w+)\/online\/(\w+)/i.exec(link) ?? [];
  const game = findGame(id);
  if (game && URL.canParse(link)) return { game, match };
  throw new UsageError(
    `“${link}” is not the link of an online match. Invite a friend in the browser, and copy the whole link, from http to #/GAME/online/ID.`,
  );
}

/** Checks the server first, since a connection would go on trying one that is not there. */
async function connect(link: string, accessCode: string | undefined): Promise<Api> {
  const api = new Api(link, { accessCode });
  const info = await api.info();
  if (!info.ok && info.error.code === "wrong-access-code") throw new Error("That is not the server's access code.");
  if (!info.ok || !info.value.online) throw new Error(`No Quadrille server answers at ${api.site}`);
  if (info.value.locked) throw new Error("This server is private. Give its code with --access-code.");
  return api;
}

export async function join(file: string, link: string, flags: JoinFlags): Promise<void> {
  const path = await checkProgramFile(file);
  if (!path.ok) throw new UsageError(`${file}: Cannot run the bot: ${path.error}.`);
  const { game, match } = parseLink(link.trim());
  const api = await connect(link.trim(), flags.accessCode);
  const [t, { default: rules }, commands] = await Promise.all([loadEnglish(game), game.rules(), game.commands()]);
  const support = commands.default.programs;
  const newProgram = (): Program => new Program(file, { id: game.id, rules, support }, { ...flags, showLogs: true });
  let program = newProgram();
  const name = cutName(flags.name?.trim() || program.name);
  const setup = { api, token: randomSeed(), rules, t };
  let seat = new OnlineSeat(match, setup);

  async function playMatches(): Promise<void> {
    for (;;) {
      await seat.sit(game.id, name);
      printLines([
        `${name} has a seat at ${t("name")}. The match starts once all seats are taken. Ctrl-C gives it up.`,
      ]);
      const outcome = await seat.play(program);
      printLines([formatOutcome(outcome, seat.seating.chairs, t)]);
      if (!flags.rematch) return printLines(["To stay for a rematch next time, add --rematch."]);
      printLines(["Waiting for a rematch. Ctrl-C leaves."]);
      const next = await seat.rematch();
      await Promise.all([seat.leave(), program.close()]);
      // A new process picks up any change to the file.
      program = newProgram();
      seat = new OnlineSeat(next, setup);
    }
  }
  await withCleanUp(playMatches, () => Promise.all([seat.leave(), program.close()])).catch((error) => {
    throw error instanceof FaultError ? new Error(`${file} has left the match. ${formatFault(error.fault, t)}`) : error;
  });
}
