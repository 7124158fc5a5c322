// A stand-in for the browsers' push services, on loopback. It decrypts each message as a browser would.

import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { decrypt } from "http_ece";

export async function startPushStandIn() {
  const devices = new Map();
  const server = createServer(async (request, response) => {
    const device = devices.get(decodeURIComponent(request.url.slice(1)));
    const text = decrypt(await buffer(request), { version: "aes128gcm", ...device.secrets });
    device.received.push({ ...JSON.parse(text), authorization: request.headers.authorization });
    response.writeHead(device.status, device.headers).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;
  return {
    url,
    close: () => server.close(),
    /** Returns a device, with the `subscription` that its browser would give. The service answers it with `status`. */
    subscribe(status = 201, headers = {}) {
      const [privateKey, authSecret] = [createECDH("prime256v1"), randomBytes(16)];
      const keys = { p256dh: privateKey.generateKeys("base64url"), auth: authSecret.toString("base64url") };
      const endpoint = `https://fcm.googleapis.com/fcm/send/${devices.size}`;
      const device = {
        subscription: { endpoint, keys },
        secrets: { privateKey, authSecret },
        received: [],
        status,
        headers,
      };
      devices.set(endpoint, device);
      return device;
    },
  };
}
