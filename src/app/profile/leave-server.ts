import { forgetPlayer } from "../online/identity.ts";
import { unsubscribe } from "../online/push.ts";

/** Drops this browser's token, name and notifications, once the server no longer knows the device. */
export function leaveServer(): void {
  forgetPlayer();
  unsubscribe().catch(() => undefined);
}
