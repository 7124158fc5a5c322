import { type ReactNode, useEffect, useReducer } from "react";

/** A countdown: renders `children` with the number of whole seconds left, by default several times a second. */
export function Countdown({
  msLeft,
  tickMs = 200,
  children,
}: {
  readonly msLeft: () => number;
  readonly tickMs?: number;
  readonly children: (seconds: number) => ReactNode;
}): ReactNode {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, tickMs);
    return () => clearInterval(timer);
  }, [tickMs]);
  return children(Math.max(0, Math.ceil(msLeft() / 1000)));
}
