import { type ReactNode, useEffect, useState } from "react";
import type { Refusal } from "../../kernel/game.ts";
import { ok, type Result } from "../../kernel/result.ts";
import { useLoaded } from "../../ui/use-loaded.ts";
import { CannotOpen, Loading } from "../pages/mishaps.tsx";

interface Closable {
  close(): void;
}

/** Loads all that a match needs, and gives the way to sit down at it. */
export type Preparation<Sitting> = () => Promise<Result<() => Sitting, Refusal>>;

/** Sits at a table for as long as the page is shown. Until then, or if it cannot, `instead` is the page to show. */
export function useSitting<Sitting extends Closable>(
  prepare: Preparation<Sitting>,
): { readonly sitting?: Sitting; readonly instead: ReactNode } {
  const prepared = useLoaded(prepare);
  const [seated, setSeated] = useState<Result<Sitting, Refusal>>();
  useEffect(() => {
    const next = prepared?.ok ? ok(prepared.value()) : prepared;
    setSeated(next);
    return () => {
      if (next?.ok) next.value.close();
    };
  }, [prepared]);
  if (seated?.ok === false) return { instead: <CannotOpen refusal={seated.error} /> };
  return { sitting: seated?.value, instead: <Loading /> };
}
