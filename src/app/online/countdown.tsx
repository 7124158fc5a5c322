import { type ReactNode, useEffect, useReducer } from "react";

const TICK_MS = 200;

/** A countdown: renders `children` with the number of whole seconds left, several times a second. */
export function Countdown({
  msLeft,
  children,
}: {
  readonly msLeft: () => number;
  readonly children: (seconds: number) => ReactNode;
}): ReactNode {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return children(Math.max(0, Math.ceil(msLeft() / 1000)));
}
