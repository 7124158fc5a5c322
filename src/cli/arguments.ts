// Parsers for the values of command-line arguments and flags.

import { InvalidArgumentError } from "commander";
import { findGame, games } from "../catalog/games.ts";
import type { Manifest } from "../games/manifest.ts";
import { UsageError } from "./errors.ts";

export function wholeNumberArgument(min: number, max = Number.POSITIVE_INFINITY): (text: string) => number {
  return (text) => {
    const number = Number(text);
    if (/^\d+$/.test(text) && number >= min && number <= max) return number;
    throw new InvalidArgumentError(`Expected a whole number from ${min}${Number.isFinite(max) ? ` to ${max}` : ""}.`);
  };
}

export function numberArgument(min: number, max: number): (text: string) => number {
  return (text) => {
    const number = Number(text);
    if (text.trim() !== "" && number >= min && number <= max) return number;
    throw new InvalidArgumentError(`Expected a number from ${min} to ${max}.`);
  };
}

export const GAME_IDS = games.map(({ id }) => id).join(", ");

export function parseGame(id: string): Manifest {
  const game = findGame(id);
  if (!game) throw new UsageError(`There is no game “${id}”. Choose from: ${GAME_IDS}.`);
  return game;
}

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Parses a `KEY=VALUE` flag, and adds it to those already given. */
export function optionArgument(text: string, given: Record<string, unknown> = {}): Record<string, unknown> {
  const equals = text.indexOf("=");
  if (equals < 1) throw new InvalidArgumentError("Expected KEY=VALUE, such as size=8.");
  return { ...given, [text.slice(0, equals)]: jsonOrText(text.slice(equals + 1)) };
}
