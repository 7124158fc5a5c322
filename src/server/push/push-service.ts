// Posts one encrypted message to a browser's push service. This is the server's only request to the outside.

import { generateRequestDetails, generateVAPIDKeys, type VapidKeys } from "web-push";
import { DAY_MS } from "../../kernel/calendar.ts";
import type { PushMessage } from "../../protocol/push-message.ts";
import type { Database } from "../db/schema.ts";
import { findOrStoreSecret } from "../db/secrets.ts";
import type { PushSubscriptionRow } from "./tables.ts";

/** The services of Chrome and its kin, Firefox, Safari and Edge. */
const KNOWN_HOST =
  /^(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|([\w-]+\.)+(push\.apple|notify\.windows)\.com)$/;
const TIMEOUT_MS = 10_000;
/** How long the service keeps a message for a device that is off. */
const KEEP_SECONDS = DAY_MS / 1000;

/** `gone`: the subscription will never work again. `failed`: it may work later. */
export type PushResult = "sent" | "gone" | "failed";

export interface PushSender extends VapidKeys {
  /** The host's address, at which a push service can complain. */
  readonly subject: string;
}

/** An endpoint comes from a visitor. Without this check, they could make the server post to its own network. */
export function isKnownPushService(endpoint: string): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { protocol, host, username, password } = new URL(endpoint);
  return protocol === "https:" && KNOWN_HOST.test(host) && !username && !password;
}

/** The keys are made once. Every subscription is tied to the public one. */
export async function loadPushSender(db: Database, subject: string): Promise<PushSender> {
  return { ...JSON.parse(await findOrStoreSecret(db, "push-keys", JSON.stringify(generateVAPIDKeys()))), subject };
}

function encrypt(
  sender: PushSender,
  { endpoint, p256dh, auth }: PushSubscriptionRow,
  message: PushMessage,
): RequestInit | undefined {
  try {
    // The topic makes a newer message about the same match replace one that is still waiting.
    const options = { vapidDetails: sender, TTL: KEEP_SECONDS, topic: message.match };
    const { method, headers, body } = generateRequestDetails(
      { endpoint, keys: { p256dh, auth } },
      JSON.stringify(message),
      options,
    );
    return { method, headers, body: new Uint8Array(body) };
  } catch {
    // The subscription's key is not a point of the curve.
    return undefined;
  }
}

export async function sendPush(
  sender: PushSender,
  subscription: PushSubscriptionRow,
  message: PushMessage,
  signal: AbortSignal,
): Promise<PushResult> {
  const request = isKnownPushService(subscription.endpoint) && encrypt(sender, subscription, message);
  if (!request) return "gone";
  const response = await fetch(subscription.endpoint, {
    ...request,
    // A redirect could lead anywhere.
    redirect: "error",
    signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]),
  }).catch(() => undefined);
  await response?.body?.cancel();
  if (response?.ok) return "sent";
  return response?.status === 404 || response?.status === 410 ? "gone" : "failed";
}
