// Ties a match's session (its client, with its timers, workers or connection) to the lifetime of a page.

import { type ReactNode, useLayoutEffect, useState } from "react";
import type { Refusal } from "../../kernel/game.ts";
import { ok, type Result } from "../../kernel/result.ts";
import { CannotOpen, Loading } from "../shell/error-pages.tsx";

interface Closable {
  close(): void;
}

/** Loads all that a match needs, and returns a function that opens the session. */
export type SessionLoader<Session> = () => Promise<Result<() => Session, Refusal>>;

/**
 * Opens a session, and closes it on unmount. While it is loading, or if it cannot open, `fallback` is the page to show.
 */
export function useMatchSession<Session extends Closable>(
  prepare: SessionLoader<Session>,
): { readonly session?: Session; readonly fallback: ReactNode } {
  const [{ result, error }, setState] = useState<{ result?: Result<Session, Refusal>; error?: unknown }>({});
  // Nothing is cached: each session reads the match again, since an earlier session may have added moves.
  // A layout effect closes the session with its page, so that its last moves are saved before another can open.
  useLayoutEffect(() => {
    let unmounted = false;
    let session: Session | undefined;
    prepare().then(
      (prepared) => {
        if (unmounted) return;
        const next = prepared.ok ? ok(prepared.value()) : prepared;
        session = next.ok ? next.value : undefined;
        setState({ result: next });
      },
      (error: unknown) => setState({ error }),
    );
    return () => {
      unmounted = true;
      session?.close();
    };
  }, [prepare]);
  if (error) throw error;
  if (result?.ok === false) return { fallback: <CannotOpen refusal={result.error} /> };
  return { session: result?.value, fallback: <Loading /> };
}
