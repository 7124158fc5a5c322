import "./highlight.css";
import { useEffect } from "react";

const ATTRIBUTE = "data-highlighted";

/** Gives a golden frame to whatever a selector finds on the stage, and follows the stage as it changes. */
export function useHighlight(selector: string | undefined): void {
  useEffect(() => {
    const stage = document.querySelector(".stage");
    if (!selector || !stage) return undefined;
    const highlight = (elements: readonly Element[]): void => {
      for (const element of new Set([...stage.querySelectorAll(`[${ATTRIBUTE}]`), ...elements]))
        element.toggleAttribute(ATTRIBUTE, elements.includes(element));
    };
    const update = (): void => highlight([...stage.querySelectorAll(selector)]);
    const observer = new MutationObserver(update);
    observer.observe(stage, { childList: true, subtree: true, attributes: true });
    update();
    return () => {
      observer.disconnect();
      highlight([]);
    };
  }, [selector]);
}
