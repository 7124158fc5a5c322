import { useCallback, useEffect, useState } from "react";

/**
 * Holds a value for `ms` after it was last set, as for a notice or a remark. The value also goes at once when `scope`
 * changes.
 */
export function useTemporaryValue<T>(
  ms: number,
  scope?: unknown,
): readonly [value: T | undefined, setValue: (value: T | undefined) => void] {
  const [held, setHeld] = useState<{ readonly value: T; readonly scope: unknown }>();
  if (held && held.scope !== scope) setHeld(undefined);
  useEffect(() => {
    if (!held) return undefined;
    const timer = setTimeout(() => setHeld(undefined), ms);
    return () => clearTimeout(timer);
  }, [held, ms]);
  const setValue = useCallback(
    (value: T | undefined): void => setHeld(value === undefined ? undefined : { value, scope }),
    [scope],
  );
  return [held?.value, setValue];
}
