// Checks the messages that arrive on a room's socket: their rate, and their shape.

import * as v from "valibot";
import { fail, ok, type Result } from "../../kernel/result.ts";
import { MESSAGE_BURST, MESSAGES_A_SECOND } from "../../protocol/limits.ts";
import { type Command, commandSchema, ticketSchema, type Update } from "../../protocol/messages.ts";

import { malformed } from "../http/malformed.ts";

/** Returns a token bucket for one connection: a function that counts a message, and tells whether it is allowed. */
export function messageRateLimit(): () => boolean {
  let allowance = MESSAGE_BURST;
  let counted = performance.now();
  return () => {
    const now = performance.now();
    allowance = Math.min(MESSAGE_BURST, allowance + ((now - counted) * MESSAGES_A_SECOND) / 1000) - 1;
    counted = now;
    return allowance >= 0;
  };
}

/** Returns the command in a message, or else the update that refuses it. */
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
