import { type RefObject, useEffect, useState } from "react";

/** Less hidden height than this, in pixels, is only the blank under a line of text. */
const SLACK = 4;

/** Whether an element that scrolls has more to show below. A phone hides its scrollbars, and so gives no sign of it. */
export function useMoreBelow(scroller: RefObject<HTMLElement | null>): boolean {
  const [hasMore, setHasMore] = useState(false);
  // This runs after every render, since any of them may change the content.
  useEffect(() => {
    const element = scroller.current;
    if (!element) return undefined;
    const measure = (): void => setHasMore(element.scrollHeight - element.scrollTop - element.clientHeight > SLACK);
    measure();
    element.addEventListener("scroll", measure);
    addEventListener("resize", measure);
    return () => {
      element.removeEventListener("scroll", measure);
      removeEventListener("resize", measure);
    };
  });
  return hasMore;
}
