import { expect, test } from "vitest";
import { isKnownPushService } from "./push-service.ts";

test.each([
  ["https://fcm.googleapis.com/fcm/send/a", true],
  ["https://updates.push.services.mozilla.com/wpush/v2/a", true],
  ["https://web.push.apple.com/a", true],
  ["https://wns2-par02p.notify.windows.com/w/?token=a", true],
  ["http://fcm.googleapis.com/a", false],
  ["https://fcm.googleapis.com:8443/a", false],
  ["https://fcm.googleapis.com.example.org/a", false],
  ["https://fcm.googleapis.com@example.org/a", false],
  ["https://user@fcm.googleapis.com/a", false],
  ["https://example.org/fcm.googleapis.com", false],
  ["https://notpush.apple.com/a", false],
  ["https://storage.googleapis.com/a", false],
  ["https://127.0.0.1/a", false],
  ["fcm.googleapis.com", false],
])("%s is a known push service: %s", (endpoint, isKnown) => expect(isKnownPushService(endpoint)).toBe(isKnown));
