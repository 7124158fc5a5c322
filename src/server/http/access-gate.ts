// Checks the access code of a private server. A socket needs no check of its own, since only a route can reserve one.

import { createHmac, randomBytes, timingSafeEqual } from "node:crypto";
import { unescape as percentDecode } from "node:querystring";
import type { Context } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { DAY_MS } from "../../kernel/calendar.ts";
import type { Database } from "../db/schema.ts";
import { findOrStoreSecret } from "../db/secrets.ts";
import { lookUpSecret } from "./look-up.ts";
import { createRateLimit } from "./rate-limit.ts";
import { refuse } from "./refusal-error.ts";

const COOKIE = "quadrille-access";
/** Browsers keep a cookie for 400 days at most. */
const COOKIE_SECONDS = (400 * DAY_MS) / 1000;

/** Tells whether a request carries the code or its cookie. It throws a refusal for a wrong code. */
export type AccessGate = (context: Context, address: string) => Promise<boolean>;

/**
 * The code is easy to type, so guesses at it are limited. The cookie cannot be guessed, so it is never limited, and one
 * pupil's guesses do not lock a class out. A new code makes every cookie wrong.
 */
export async function createAccessGate(db: Database, code: string, rateLimit: number | undefined): Promise<AccessGate> {
  const secret = await findOrStoreSecret(db, "access-cookie", randomBytes(32).toString("hex"));
  const wrongCodes = createRateLimit("too-many-wrong-codes", rateLimit);
  const sign = (text: string): Buffer => createHmac("sha256", secret).update(text).digest();
  // A phone's keyboard adds capitals and spaces by itself.
  const cookieFor = (typed: string): string => sign(typed.normalize().trim().toLowerCase()).toString("hex");
  const rightCookie = cookieFor(code);
  const isRight = (cookie: string): boolean => timingSafeEqual(sign(cookie), sign(rightCookie));

  return async (context, address) => {
    const typed = /^Bearer (.*)$/i.exec(context.req.header("authorization") ?? "")?.[1];
    if (typed === undefined) return isRight(getCookie(context, COOKIE) ?? "");
    const checked = await lookUpSecret(wrongCodes, {
      address,
      missing: { code: "wrong-access-code" },
      find: async () => [typed, percentDecode(typed)].map(cookieFor).find(isRight),
    });
    if (!checked.ok) refuse(checked.error);
    setCookie(context, COOKIE, rightCookie, { httpOnly: true, sameSite: "Strict", maxAge: COOKIE_SECONDS });
    return true;
  };
}
