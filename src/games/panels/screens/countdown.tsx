import type { ReactNode } from "react";
import { useText } from "../../../ui/locale.ts";
import { COUNTDOWN, FRAMES_PER_SECOND } from "../rules/engine/levels.ts";

/** The "3, 2, 1, Go" banner before a round. `frame` is counted from the start of the countdown. */
export function Countdown({ frame }: { readonly frame: number }): ReactNode {
  const t = useText();
  if (frame > COUNTDOWN + FRAMES_PER_SECOND / 2) return null;
  const toGo = Math.ceil((COUNTDOWN - frame) / FRAMES_PER_SECOND);
  return (
    <p key={toGo} className="panels-banner count">
      {toGo > 0 ? toGo : t("banner.go")}
    </p>
  );
}
