// A forgiving JSON parser, for puzzle files that were written by hand.

import type { Refusal } from "../../../../kernel/game.ts";
import { fail, ok, type Result } from "../../../../kernel/result.ts";

const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"?/;
const COMMENT = /\/\/[^\n]*|\/\*.*?(?:\*\/|$)/;
const TOKEN = new RegExp(`${STRING.source}|${COMMENT.source}|[\\w.+-]+|\\S`, "gs");

const startsValue = (token: string): boolean => /^["[{\w-]/.test(token);
const endsValue = (token: string): boolean => /^["\]}\w-]/.test(token);

/** Rewrites loose JSON as strict JSON of the same length, so that the position of an error holds in both. */
function makeStrict(text: string): string {
  const characters = Array<string>(text.length).fill(" ");
  let last = { token: "", index: 0 };
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const closes = token === "]" || token === "}";
    const isComment = token.length > 1 && token.startsWith("/");
    if (isComment || (depth === 0 && (closes || token === ","))) continue;
    if (closes && last.token === ",") characters[last.index] = " ";
    if (depth > 0 && endsValue(last.token) && startsValue(token) && characters[index - 1] === " ")
      characters[index - 1] = ",";
    for (const [offset, character] of token.replace(/\s/g, " ").split("").entries())
      characters[index + offset] = character;
    if (closes) depth--;
    else if (token === "[" || token === "{") depth++;
    last = { token, index };
  }
  return characters.join("");
}

/**
 * Reads JSON as Panel Attack does, because real files rely on it: with comments, trailing or missing commas, raw line
 * breaks and tabs in strings, and closing brackets left over at the end.
 */
export function parseLooseJson(text: string): Result<unknown, Refusal> {
  try {
    return ok(JSON.parse(makeStrict(text)));
  } catch (error) {
    const position = /position (\d+)/.exec(String(error))?.[1];
    if (!position) return fail({ code: "puzzles-not-json" });
    return fail({ code: "puzzles-syntax", line: text.slice(0, Number(position)).split("\n").length });
  }
}
