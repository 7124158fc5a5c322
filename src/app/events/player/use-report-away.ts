import { useEffect } from "react";
import { ownToken } from "../../online/identity.ts";
import { api } from "../../online/server.ts";

/** Tells the server when the player leaves the event's page, so that nobody is paired with them. A beacon outlives the page. */
export function useReportAway(id: string): void {
  useEffect(() => {
    const body = JSON.stringify({ token: ownToken() });
    const report = (): void => void navigator.sendBeacon(`${api.site}api/events/${encodeURIComponent(id)}/away`, body);
    addEventListener("pagehide", report);
    return () => {
      removeEventListener("pagehide", report);
      report();
    };
  }, [id]);
}
