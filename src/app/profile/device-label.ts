import Bowser from "bowser";
import { DEVICE_LABEL_LENGTH } from "../../protocol/limits.ts";

/** What to call this device in the player's list, such as "Firefox · Android". */
export function deviceLabel(): string | undefined {
  const { browser, os } = Bowser.parse(navigator.userAgent || "unknown");
  return [browser.name, os.name].filter(Boolean).join(" · ").slice(0, DEVICE_LABEL_LENGTH) || undefined;
}
