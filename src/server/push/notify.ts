// Sends the notifications that have come due to the devices that asked for them.

import { DAY_MS } from "../../kernel/calendar.ts";
import type { Database } from "../db/schema.ts";
import type { ServerContext } from "../feature.ts";
import { listMyMatches } from "../matches/my-matches.ts";
import { composeMessage } from "./compose-message.ts";
import { loadPushSender, type PushResult, type PushSender, sendPush } from "./push-service.ts";

const SEATS_AT_A_TIME = 50;
const RETRY_MS = 10 * 60_000;

interface DueSeat {
  readonly match: string;
  readonly seat: number;
  readonly player: string | null;
}

/** Clearing `notify_at` claims a seat, so that only one process notifies its player. */
async function claimDueSeats(db: Database, now: number): Promise<DueSeat[]> {
  const due = await db
    .selectFrom("match_players")
    .select("match")
    .where("notify_at", "<=", now)
    .limit(SEATS_AT_A_TIME)
    .execute();
  if (due.length === 0) return [];
  return db
    .updateTable("match_players")
    .set({ notify_at: null })
    .where(
      "match",
      "in",
      due.map(({ match }) => match),
    )
    .where("notify_at", "<=", now)
    .returning(["match", "seat", "player"])
    .execute();
}

/** A notification that reached no device is tried again, until the match's last change is a day old. */
async function retryLater(db: Database, { match, seat }: DueSeat): Promise<void> {
  const now = Date.now();
  await db
    .updateTable("match_players")
    .set({ notify_at: now + RETRY_MS })
    .where((where) => where.and({ match, seat }))
    .where("notify_at", "is", null)
    .where(
      "match",
      "in",
      db
        .selectFrom("matches")
        .select("id")
        .where("id", "=", match)
        .where("touched", ">", now - DAY_MS),
    )
    .execute();
}

async function notify({ db, matches, log, signal }: ServerContext, sender: PushSender, due: DueSeat): Promise<void> {
  const { match, player } = due;
  if (!player) return;
  const subscriptions = await db
    .selectFrom("push_subscriptions")
    .innerJoin("device_tokens", "hash", "device")
    .selectAll("push_subscriptions")
    .where("player", "=", player)
    .execute();
  const results: PushResult[] = [];
  for (const subscription of subscriptions) {
    const { device, endpoint, language } = subscription;
    const message = await composeMessage(
      await listMyMatches(db, matches.damage, { hash: device, player }),
      match,
      language,
    );
    if (!message) return;
    const result = await sendPush(sender, subscription, message, signal);
    results.push(result);
    if (result === "gone")
      await db
        .deleteFrom("push_subscriptions")
        .where((where) => where.and({ device, endpoint }))
        .execute();
    // The rest of the endpoint is the device's secret.
    if (result === "failed")
      log.warn({ service: new URL(endpoint).host }, "A push service did not take a notification");
  }
  if (results.includes("failed") && !results.includes("sent")) await retryLater(db, due);
}

export async function sendDueNotifications(context: ServerContext): Promise<void> {
  const { db, pushContact } = context;
  if (!pushContact) return;
  const seats = await claimDueSeats(db, Date.now());
  if (seats.length === 0) return;
  const sender = await loadPushSender(db, pushContact);
  await Promise.all(seats.map((seat) => notify(context, sender, seat)));
}
