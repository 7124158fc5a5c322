import * as v from "valibot";
import type { Refusal } from "../../kernel/game.ts";
import { fail, ok, type Result } from "../../kernel/result.ts";
import { refusalOf } from "../../kernel/schema.ts";
import { MESSAGE_BURST, MESSAGES_A_SECOND } from "../../protocol/limits.ts";
import { type Command, commandSchema, ticketSchema, type Update } from "../../protocol/messages.ts";

/** What was given is never repeated, since it may be a token. */
export function malformed(issues?: readonly [v.BaseIssue<unknown>, ...unknown[]]): Refusal {
  if (!issues) return { code: "malformed-message", field: "", expected: "JSON" };
  const { field = "", expected = "" } = refusalOf("malformed-message", issues);
  return { code: "malformed-message", field, expected };
}

/** Says of each message of one connection whether it is within the limit. */
export function messageAllowance(): () => boolean {
  let allowance = MESSAGE_BURST;
  let counted = performance.now();
  return () => {
    const now = performance.now();
    allowance = Math.min(MESSAGE_BURST, allowance + ((now - counted) * MESSAGES_A_SECOND) / 1000) - 1;
    counted = now;
    return allowance >= 0;
  };
}

/** A command, or else what to tell its sender. */
export function parseMessage(text: string): Result<{ ticket: number; command: Command }, Update> {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return fail({ notice: malformed() });
  }
  const envelope = v.safeParse(ticketSchema, data);
  if (!envelope.success) return fail({ notice: malformed(envelope.issues) });
  const { ticket } = envelope.output;
  const command = v.safeParse(commandSchema, data, { abortEarly: true });
  return command.success
    ? ok({ ticket, command: command.output })
    : fail({ answers: [{ ticket, refusal: malformed(command.issues) }] });
}
