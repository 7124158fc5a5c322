import type { ReactNode } from "react";
import { useText } from "../../../ui/wording.ts";

const ACTIONS = ["move", "swap", "raise"] as const;

/** What the keys of these sets do. Hidden where there is no keyboard to speak of. */
export function KeyCard({ sets }: { readonly sets: readonly number[] }): ReactNode {
  const t = useText();
  return (
    <dl className="panels-keys">
      {ACTIONS.map((action) => (
        <div key={action}>
          <dt className="soft">{t(`action.${action}`)}</dt>
          <dd>
            {sets.map((set) => (
              <kbd key={set}>{t(`keySet.${set}.${action}`)}</kbd>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
