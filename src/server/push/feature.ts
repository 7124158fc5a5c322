// The Web Push feature: the routes by which a device subscribes, and the sending. It is off without `--push-contact`.

import { LANGUAGES } from "../../kernel/interface-languages.ts";
import { fail, ok } from "../../kernel/result.ts";
import type { Feature } from "../feature.ts";
import { findDevice } from "../players/queries.ts";
import { sendDueNotifications } from "./notify.ts";
import { isKnownPushService, loadPushSender } from "./push-service.ts";

export const feature: Feature = {
  routes({ db, pushContact }) {
    let key: string | undefined;
    return {
      async "GET /api/push"() {
        if (pushContact) key ??= (await loadPushSender(db, pushContact)).publicKey;
        return ok({ key });
      },

      async "POST /api/me/push"({ body: { token, subscription, language } }) {
        const device = (await findDevice(db, token))?.hash;
        if (!subscription) {
          if (device) await db.deleteFrom("push_subscriptions").where("device", "=", device).execute();
          return ok({});
        }
        if (!pushContact) return fail({ code: "push-off" });
        if (!isKnownPushService(subscription.endpoint)) return fail({ code: "unknown-push-service" });
        if (!device) return fail({ code: "no-such-device" });
        const row = {
          device,
          endpoint: new URL(subscription.endpoint).href,
          ...subscription.keys,
          language: LANGUAGES.includes(language) ? language : "en",
        };
        await db
          .insertInto("push_subscriptions")
          .values(row)
          .onConflict((conflict) => conflict.column("device").doUpdateSet(row))
          .execute();
        return ok({});
      },
    };
  },

  dueWork: [{ run: sendDueNotifications }],

  playerData: {
    export: async (db, player) => ({
      pushSubscriptions: await db
        .selectFrom("push_subscriptions")
        .innerJoin("device_tokens", "hash", "device")
        .select(["label", "endpoint", "language"])
        .where("player", "=", player)
        .execute(),
    }),
  },
};
