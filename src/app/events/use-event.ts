// Follows an event on the server. The last answer stays on screen through a lost connection, while the page tries again.

import { useEffect, useState } from "react";
import type { Refusal } from "../../kernel/game.ts";
import type { Result } from "../../kernel/result.ts";
import type { MyPlace, PlayerResults, PublicEvent } from "../../protocol/event-responses.ts";
import { queryClient, useQuery } from "../../ui/query.ts";
import { ownToken } from "../online/identity.ts";
import { api, refreshServerInfo } from "../online/server.ts";

const RETRY_MS = 1000;
/** An interval of 0 would turn the requests off. */
const AT_ONCE_MS = 1;
/** The server is left to deal everyone's boards first. */
const NEW_MATCH_PAUSE_MS = 1000;
const RESULTS_EVERY_MS = 4000;
/** The refusals after which asking again would not help. */
const FINAL_REFUSALS: readonly Refusal["code"][] = ["no-such-event", "not-host", "banned"];

export interface Followed<Value> {
  /** The last answer. There is none before the first, or after a final refusal. */
  readonly value?: Value;
  /** When it came, by `performance.now`. */
  readonly time: number;
  /** Why the last request failed. */
  readonly refusal?: Refusal;
}

export function isFinal({ code }: Refusal): boolean {
  return FINAL_REFUSALS.includes(code);
}

/** Has this page ask again at once, as after one of its own commands. */
export function refreshEvent(id: string): Promise<void> {
  return queryClient.refetchQueries({ queryKey: ["event", id] });
}

function useFollowed<Value>(
  [id, name]: readonly [id: string, name: string],
  pauseMs: number,
  request: (last: Value | undefined) => Promise<Result<Value, Refusal>>,
): Followed<Value> {
  const queryKey = ["event", id, name];
  const { data, refetch } = useQuery<Followed<Value>>({
    queryKey,
    async queryFn() {
      const last = queryClient.getQueryData<Followed<Value>>(queryKey);
      const reply = await request(last?.refusal ? undefined : last?.value);
      if (reply.ok) return { value: reply.value, time: performance.now() };
      if (reply.error.code === "access-code-needed") void refreshServerInfo();
      return { time: 0, ...(!isFinal(reply.error) && last), refusal: reply.error };
    },
    refetchInterval({ state }) {
      const refusal = state.data?.refusal;
      if (state.fetchStatus === "fetching" || (refusal && isFinal(refusal))) return false;
      return refusal ? RETRY_MS : pauseMs;
    },
    refetchIntervalInBackground: true,
  });
  useEffect(() => {
    // The request that was under way when a tablet fell asleep may never be answered.
    const listening = new AbortController();
    for (const type of ["online", "visibilitychange"]) addEventListener(type, () => void refetch(), listening);
    return () => listening.abort();
  }, [refetch]);
  return data ?? { time: 0 };
}

export function usePublicEvent(id: string, everyMs: number): Followed<PublicEvent> {
  return useFollowed([id, "public"], everyMs, () => api.request("GET /api/events/:id", { params: { id } }, 0));
}

/** The server holds each request until something changes, so the next is sent at once, unless a match has just begun. */
export function useMyPlace(id: string): Followed<MyPlace> {
  const [pauseMs, setPauseMs] = useState(AT_ONCE_MS);
  return useFollowed<MyPlace>([id, "mine"], pauseMs, async (last) => {
    const body = { token: ownToken(), after: last?.version };
    const reply = await api.request("POST /api/events/:id/mine", { params: { id }, body }, 0);
    setPauseMs(reply.ok && reply.value.match && reply.value.match !== last?.match ? NEW_MATCH_PAUSE_MS : AT_ONCE_MS);
    return reply;
  });
}

export function useHostResults(id: string): Followed<readonly PlayerResults[]> {
  return useFollowed([id, "results"], RESULTS_EVERY_MS, () =>
    api.request("POST /api/events/:id/results", { params: { id }, body: { token: ownToken() } }, 0),
  );
}
