// The profile feature: the routes by which a player names themselves, links devices, and downloads or erases their data.

import { fail, ok, type Result } from "../../kernel/result.ts";
import type { Me } from "../../protocol/responses.ts";
import { emptyLog } from "../db/empty-log.ts";
import type { Feature } from "../feature.ts";
import { lookUpSecret } from "../http/look-up.ts";
import { createRateLimit } from "../http/rate-limit.ts";
import { refuse } from "../http/refusal-error.ts";
import { namesOf, saveName } from "../players/names.ts";
import { findDevice, findOrCreatePlayer, findPlayer, hashOf } from "../players/queries.ts";
import type { LinkCodeRow } from "../players/tables.ts";
import { adoptDevice, labelDevice, listDevices, removeDevice } from "./devices.ts";
import { createCode, expireLinkCodes, kindOf } from "./link-codes.ts";

export const feature: Feature = {
  routes({ db, rateLimit, wrongCodes, playerData, checkRooms }) {
    const newPlayers = createRateLimit("too-many-players", rateLimit);
    const downloads = createRateLimit("too-many-exports", rateLimit);
    const describe = async (id: string): Promise<Me> => ({ id, name: (await namesOf(db, id))[0]?.name ?? "" });

    /** `findOrCreatePlayer`, with a new player counted against the rate limit of the caller's address. */
    async function playerOf(token: string, address: string): Promise<string> {
      const limited = (await findPlayer(db, token)) ? undefined : await newPlayers.count(address);
      return limited ? refuse(limited) : findOrCreatePlayer(db, token);
    }

    async function makeCode(
      token: string,
      address: string,
      kind: LinkCodeRow["kind"],
    ): Promise<Result<{ code: string }, never>> {
      return ok({ code: await createCode(db, { player: await playerOf(token, address), hash: hashOf(token) }, kind) });
    }

    return {
      async "POST /api/me"({ body, address }) {
        const player = await playerOf(body.token, address);
        await labelDevice(db, body.token, body.device);
        return ok(await describe(player));
      },

      async "POST /api/me/name"({ body, address }) {
        const player = await playerOf(body.token, address);
        await saveName(db, player, body.name);
        return ok(await describe(player));
      },

      "POST /api/me/link": ({ body, address }) => makeCode(body.token, address, "link"),

      "POST /api/me/recovery-key": ({ body, address }) => makeCode(body.token, address, "recovery"),

      async "POST /api/me/adopt"({ body: { token, code, device }, address }) {
        const player = await lookUpSecret(wrongCodes, {
          address,
          missing: { code: kindOf(code) === "link" ? "no-such-link-code" : "no-such-recovery-key" },
          find: () => adoptDevice({ db, playerData }, token, code),
        });
        if (!player.ok) return player;
        await labelDevice(db, token, device);
        await checkRooms();
        return ok(await describe(player.value));
      },

      async "POST /api/me/devices"({ body }) {
        const device = await findDevice(db, body.token);
        return ok(device ? await listDevices(db, device.player, device.hash) : { devices: [] });
      },

      async "POST /api/me/devices/remove"({ body }) {
        const device = await findDevice(db, body.token);
        if (!device) return fail({ code: "no-such-device" });
        await removeDevice(db, device, body.id);
        await checkRooms();
        return ok({});
      },

      async "POST /api/me/export"({ body, address }) {
        const limited = await downloads.count(address);
        if (limited) return fail(limited);
        const player = await findPlayer(db, body.token);
        return ok(player ? { ...(await playerData.export(db, player)) } : {});
      },

      async "POST /api/me/erase"({ body }) {
        const player = await findPlayer(db, body.token);
        if (player) {
          await db.transaction().execute((transaction) => playerData.erase(transaction, player));
          await emptyLog(db);
        }
        await checkRooms();
        return ok({});
      },
    };
  },

  playerData: {
    async export(db, player) {
      const { devices, recoveryKeyDate } = await listDevices(db, player);
      return { devices: devices.map(({ current: _, ...device }) => device), recoveryKeyDate };
    },
    // A recovery key that someone has written down goes on working.
    async merge(transaction, { from, into }) {
      await transaction.updateTable("link_codes").set({ player: into }).where("player", "=", from).execute();
    },
  },

  references: { players: "link_codes.player" },

  expire: (db, { now }) => expireLinkCodes(db, now),
};
