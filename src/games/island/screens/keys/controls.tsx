import { clsx } from "clsx";
import { type ReactNode, useState } from "react";
import { Button } from "../../../../ui/button.tsx";
import { Dialog } from "../../../../ui/dialog.tsx";
import type { TableProps } from "../../../../ui/screens.ts";
import { useText } from "../../../../ui/wording.ts";
import type { Action } from "../../rules/keys/actions.ts";
import type { Keys } from "../../rules/keys/index.ts";
import { ELEMENT_ICONS } from "../art.tsx";
import type { Pointing } from "../pointing.tsx";
import type { Turn } from "./use-turn.ts";

interface ControlsProps extends TableProps<Keys> {
  readonly turn: Turn;
  readonly pointing: Pointing | undefined;
}

export function Controls({ table, turn, pointing }: ControlsProps): ReactNode {
  const t = useText();
  const [giving, setGiving] = useState(false);
  const waiting = table.acting === undefined;
  const spent = table.view.actionsLeft === 0;
  const gifts = turn.legal.filter((action) => action.type === "give");

  // An action that is not legal just now can still be pressed, and then says why not.
  const actionButton = (type: Action["type"], hotkey: string, onClick: () => void): ReactNode => {
    const legal = turn.legal.some((action) => action.type === type);
    return (
      <Button
        hotkey={hotkey}
        className={clsx(type === "take" && legal && "island-urged")}
        pressed={type === "move" || type === "dry" ? legal && type === turn.tool : undefined}
        disabled={waiting}
        aria-disabled={!legal}
        onClick={spent ? () => turn.refuse({ code: "no-action-left" }) : onClick}
      >
        {t(`action.${type}`)}
      </Button>
    );
  };

  return (
    <fieldset className="island-tools" aria-label={t("board.actions")}>
      {actionButton("move", "M", () => turn.choose("move"))}
      {actionButton("dry", "D", () => turn.choose("dry"))}
      {actionButton("search", "S", () => turn.send({ type: "search" }))}
      {actionButton("give", "G", () => (gifts.length > 0 ? setGiving(true) : turn.refuse({ code: "nothing-to-give" })))}
      {actionButton("take", "T", () => turn.send({ type: "take" }))}
      <Button hotkey="U" disabled={!table.canUndo} onClick={table.undo}>
        {t("action.undo")}
      </Button>
      {pointing && (
        <Button hotkey="P" className="island-point" pressed={pointing.on} onClick={pointing.toggle}>
          {t("action.point")}
        </Button>
      )}
      <Button
        hotkey="E"
        className="island-end-turn"
        primary={spent && !waiting}
        disabled={waiting}
        onClick={() => turn.send({ type: "end" })}
      >
        {t("action.end")}
      </Button>
      {giving && (
        <Dialog title={t("action.giveTitle")} onClose={() => setGiving(false)}>
          {gifts.map((gift) => (
            <Button
              key={`${gift.to}/${gift.element}`}
              icon={ELEMENT_ICONS[gift.element]}
              onClick={() => {
                setGiving(false);
                turn.send(gift);
              }}
            >
              {t("action.gift", { key: t(`key.${gift.element}`), name: table.names[gift.to] })}
            </Button>
          ))}
        </Dialog>
      )}
    </fieldset>
  );
}
