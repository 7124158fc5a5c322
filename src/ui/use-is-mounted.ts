import { type RefObject, useLayoutEffect, useRef } from "react";

/** Returns a ref that says whether the component is still mounted, for asynchronous work that may outlast it. */
export function useIsMounted(): RefObject<boolean> {
  const mounted = useRef(true);
  useLayoutEffect(() => {
    mounted.current = true;
    return () => {
      mounted.current = false;
    };
  }, []);
  return mounted;
}
