import { useEffect, useState } from "react";

/** What `load` gave, once it has. The last answer stays while a new `load` runs. A failure goes to the error page. */
export function useLoaded<Value>(load: () => Promise<Value>): Value | undefined {
  const [loaded, setLoaded] = useState<{ value?: Value; fault?: unknown }>({});
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (fault: unknown) => wanted && setLoaded({ fault }),
    );
    return () => {
      wanted = false;
    };
  }, [load]);
  if (loaded.fault) throw loaded.fault;
  return loaded.value;
}
