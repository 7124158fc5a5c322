// Gathers the forfeits of many matches into a short report: one example for each bot and each kind of fault.

import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { must } from "../../kernel/result.ts";
import type { Translate } from "../../kernel/translate.ts";
import { writeOutputFile } from "../output-file.ts";
import { type Fault, formatFault } from "../programs/fault.ts";
import { quoteArgument } from "../terminal.ts";
import type { Series } from "./job.ts";
import type { MatchReport } from "./play-match.ts";

/** All of one bot's forfeits of one kind. The other fields are those of the first. */
export interface ForfeitGroup {
  readonly bot: string;
  readonly count: number;
  readonly fault: Fault;
  readonly log: readonly string[];
  /** The path of the match's record. */
  readonly record: string;
}

type Example = Omit<ForfeitGroup, "record"> & Pick<MatchReport, "recordName" | "recordText">;

export class ForfeitCollector {
  readonly #examples = new Map<string, Example>();

  add({ forfeits, recordName, recordText }: MatchReport, { bots }: Series): void {
    for (const { bot: index, fault, log } of forfeits) {
      const bot = must(bots[index]).name;
      const key = JSON.stringify([bot, fault.kind, "refusal" in fault && fault.refusal.code]);
      const known = this.#examples.get(key);
      // Matches end in any order, but the names of their records sort as they were scheduled.
      const first = known && known.recordName < recordName ? known : { bot, fault, log, recordName, recordText };
      this.#examples.set(key, { ...first, count: (known?.count ?? 0) + 1 });
    }
  }

  /** Returns the groups, by bot. With no folder of `records`, it writes their records to a temporary one. */
  async finish(records: string | undefined): Promise<ForfeitGroup[]> {
    if (this.#examples.size === 0) return [];
    const folder = records ?? (await mkdtemp(join(tmpdir(), "quadrille-forfeits-")));
    const groups: ForfeitGroup[] = [];
    for (const key of [...this.#examples.keys()].sort()) {
      const { recordName, recordText, ...group } = must(this.#examples.get(key));
      const record = join(folder, recordName);
      if (recordText !== undefined) await writeOutputFile(record, recordText);
      groups.push({ ...group, record });
    }
    return groups;
  }
}

/** Returns the lines of the report, with an empty one before each group. */
export function formatForfeits(groups: readonly ForfeitGroup[], t: Translate): string[] {
  return groups.flatMap(({ bot, count, fault, log, record }) => [
    "",
    t("forfeitReport.heading", { bot, count }),
    `  ${formatFault(fault, t)}`,
    `  ${t(log.length > 0 ? "forfeitReport.log" : "forfeitReport.noLog")}`,
    ...log.map((line) => `    ${line}`),
    `  ${t("forfeitReport.record")} quadrille replay ${quoteArgument(record)}`,
  ]);
}

/** Returns the JSON field `faults`. */
export function faultsJson(groups: readonly ForfeitGroup[], t: Translate): object[] {
  return groups.map(({ fault, ...group }) => ({ ...group, kind: fault.kind, message: formatFault(fault, t) }));
}
