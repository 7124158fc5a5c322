import { type ReactNode, useEffect, useState } from "react";
import type { Refusal } from "../../kernel/game.ts";
import { ok, type Result } from "../../kernel/result.ts";
import { CannotOpen, Loading } from "../shell/error-pages.tsx";

interface Closable {
  close(): void;
}

/** Loads all that a match needs, and gives the way to sit down at it. */
export type Preparation<Sitting> = () => Promise<Result<() => Sitting, Refusal>>;

/** Sits at a table for as long as the page is shown. Until then, or if it cannot, `instead` is the page to show. */
export function useSitting<Sitting extends Closable>(
  prepare: Preparation<Sitting>,
): { readonly sitting?: Sitting; readonly instead: ReactNode } {
  const [{ seated, fault }, setFound] = useState<{ seated?: Result<Sitting, Refusal>; fault?: unknown }>({});
  // Each sitting reads the match anew: an earlier one may have played on.
  useEffect(() => {
    let left = false;
    let sitting: Sitting | undefined;
    prepare().then(
      (prepared) => {
        if (left) return;
        const next = prepared.ok ? ok(prepared.value()) : prepared;
        sitting = next.ok ? next.value : undefined;
        setFound({ seated: next });
      },
      (error: unknown) => setFound({ fault: error }),
    );
    return () => {
      left = true;
      sitting?.close();
    };
  }, [prepare]);
  if (fault) throw fault;
  if (seated?.ok === false) return { instead: <CannotOpen refusal={seated.error} /> };
  return { sitting: seated?.value, instead: <Loading /> };
}
