import type { ReactNode } from "react";
import { itemsOf, usePlayerQuery } from "../online/use-player-query.ts";
import { EventList } from "./event-list.tsx";

const MAX_SHOWN = 2;

/** The home page's way back into the player's latest events that are not over. */
export default function OpenEvents(): ReactNode {
  const open = itemsOf(usePlayerQuery("POST /api/me/events")).filter(({ status }) => status !== "over");
  return open.length > 0 && <EventList events={open.slice(0, MAX_SHOWN)} />;
}
