// Subscribes this browser to the server's Web Push notifications.

import type { Refusal } from "../../kernel/game.ts";
import type { Language } from "../../kernel/language.ts";
import { fail, type Result } from "../../kernel/result.ts";
import { ownToken } from "./identity.ts";
import { api } from "./server.ts";

type Reply = Promise<Result<object, Refusal>>;

/** Plain HTTP has no push, and an iPhone has it only once the site is on its home screen. */
export const canPush = "PushManager" in globalThis && "serviceWorker" in navigator;

export async function currentSubscription(): Promise<PushSubscription | undefined> {
  const registration = canPush ? await navigator.serviceWorker.getRegistration() : undefined;
  return (await registration?.pushManager.getSubscription()) ?? undefined;
}

function sendSubscription(subscription: PushSubscription, language: Language): Reply {
  const { p256dh = "", auth = "" } = subscription.toJSON().keys ?? {};
  const body = {
    token: ownToken(),
    language,
    subscription: { endpoint: subscription.endpoint, keys: { p256dh, auth } },
  };
  return api.request("POST /api/me/push", { body });
}

/** It must be called from a press, or the browser does not ask for permission. `key` is the server's public key. */
export async function startPush(key: string, language: Language): Reply {
  if ((await Notification.requestPermission()) !== "granted") return fail({ code: "push-denied" });
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await pushManager
    .subscribe({ userVisibleOnly: true, applicationServerKey: key })
    .catch(() => undefined);
  if (!subscription) return fail({ code: "push-failed" });
  const reply = await sendSubscription(subscription, language);
  if (!reply.ok) await subscription.unsubscribe();
  return reply;
}

export async function renewPush(language: Language): Promise<void> {
  const subscription = await currentSubscription();
  if (subscription) await sendSubscription(subscription, language);
}

/** Ends the subscription in the browser alone. A server that still has it is then told so by the push service. */
export async function unsubscribe(): Promise<void> {
  await (await currentSubscription())?.unsubscribe();
}

export async function stopPush(): Reply {
  await unsubscribe();
  return api.request("POST /api/me/push", { body: { token: ownToken(), subscription: null } });
}
