import type { ReactNode } from "react";
import * as v from "valibot";
import { DiceTray } from "./art/tray.tsx";

/** The dice of a race, on an event's big screen. */
export function Deal({ deal }: { readonly deal: unknown }): ReactNode {
  return <DiceTray tray={v.parse(v.array(v.string()), deal)} />;
}
