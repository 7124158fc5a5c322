import { useEffect, useState } from "react";

/** True once `condition` has held for `ms`. */
export function useDelayedFlag(condition: boolean, ms: number): boolean {
  const [elapsed, setElapsed] = useState(false);
  useEffect(() => {
    if (!condition) return undefined;
    const timer = setTimeout(() => setElapsed(true), ms);
    return () => {
      clearTimeout(timer);
      setElapsed(false);
    };
  }, [condition, ms]);
  return condition && (elapsed || ms === 0);
}
