import { type ReactNode, useEffect, useState } from "react";
import type { Refusal } from "../../kernel/game.ts";
import { ok, type Result } from "../../kernel/result.ts";
import { CannotOpen, Loading } from "../shell/error-pages.tsx";

interface Closable {
  close(): void;
}

/** Loads all that a match needs, and gives the way to sit down at it. */
export type SessionLoader<Session> = () => Promise<Result<() => Session, Refusal>>;

/** Sits at a table for as long as the page is shown. Until then, or if it cannot, `fallback` is the page to show. */
export function useMatchSession<Session extends Closable>(
  prepare: SessionLoader<Session>,
): { readonly session?: Session; readonly fallback: ReactNode } {
  const [{ result, error }, setState] = useState<{ result?: Result<Session, Refusal>; error?: unknown }>({});
  // Each sitting reads the match anew: an earlier one may have played on.
  useEffect(() => {
    let unmounted = false;
    let session: Session | undefined;
    prepare().then(
      (prepared) => {
        if (unmounted) return;
        const next = prepared.ok ? ok(prepared.value()) : prepared;
        session = next.ok ? next.value : undefined;
        setState({ result: next });
      },
      (error: unknown) => setState({ error: error }),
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
