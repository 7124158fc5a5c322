// The ways in which a program can forfeit a match, and how each is put into words.

import type { Refusal } from "../../kernel/game.ts";
import { formatRefusal } from "../../kernel/language.ts";
import type { Translate } from "../../kernel/translate.ts";

export type Fault = Cause & {
  /** It came before the first move of a match that followed another, so the cause may be how that one's `end` was handled. */
  readonly isBetweenMatches?: boolean;
  /** An answer that would have been right, when the program's was not even a move. */
  readonly example?: string;
};

type Cause =
  | { readonly kind: "not-started"; readonly cause: string }
  /** `status` is the exit code, or the name of the signal that ended the process. */
  | { readonly kind: "crash"; readonly status: number | string }
  | { readonly kind: "silence"; readonly seconds: number }
  | { readonly kind: "not-json" | "no-move"; readonly line: string }
  | { readonly kind: "long-line"; readonly count: number }
  | { readonly kind: "illegal-move"; readonly move: string; readonly refusal: Refusal };

/** What a program's `decide` throws. By then, its process has been ended. */
export class FaultError extends Error {
  readonly fault: Fault;
  /** The last lines of the program's standard error. */
  readonly log: readonly string[];

  constructor(fault: Fault, log: readonly string[]) {
    super(fault.kind);
    this.fault = fault;
    this.log = log;
  }
}

const QUOTED_LENGTH = 400;

/** Shortens what a program wrote, to quote it in a report. */
export function excerptOf(text: string): string {
  return text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text;
}

export function formatFault(fault: Fault, t: Translate): string {
  const sentence = t(`fault.${fault.kind}`, {
    ...fault,
    ...("refusal" in fault && { cause: formatRefusal(fault.refusal, t) }),
  });
  const { example, isBetweenMatches } = fault;
  const hints = [isBetweenMatches && t("fault.betweenMatches"), example && t("fault.example", { example })];
  return [sentence, ...hints].filter(Boolean).join(" ");
}
