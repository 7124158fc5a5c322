// The button for one of an explorer's actions (move, dry, give…), with its keyboard shortcut.

import biplane from "game-icon:biplane";
import exchange from "game-icon:card-exchange";
import compass from "game-icon:compass";
import chest from "game-icon:open-treasure-chest";
import spade from "game-icon:spade";
import sun from "game-icon:sun";
import walk from "game-icon:walk";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Button } from "../../../ui/button.tsx";
import { useText } from "../../../ui/locale.ts";

const HOTKEYS = { move: "M", dry: "D", search: "S", give: "G", take: "T", fly: "F", lead: "L" };
const ICONS = { move: walk, dry: sun, search: spade, give: exchange, take: chest, fly: biplane, lead: compass };

export type ActionName = keyof typeof HOTKEYS;

interface ActionButtonProps {
  readonly action: ActionName;
  readonly legal: boolean;
  /** Whether this action is selected. Set only for actions that then need a tile to be picked. */
  readonly chosen?: boolean;
  readonly disabled: boolean;
  readonly onClick: () => void;
}

/** An action that is not legal now can still be pressed, so that the player is told why it is refused. */
export function ActionButton({ action, legal, chosen, ...button }: ActionButtonProps): ReactNode {
  const t = useText();
  return (
    <Button
      {...button}
      hotkey={HOTKEYS[action]}
      icon={ICONS[action]}
      data-action={action}
      className={clsx(action === "take" && legal && "island-highlighted")}
      pressed={chosen && legal}
      aria-disabled={!legal}
    >
      {t(`action.${action}`)}
    </Button>
  );
}
