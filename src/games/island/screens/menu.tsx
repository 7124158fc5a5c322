// A dialog that asks the player to pick one of a few items, such as which card to give and to whom.

import "./menu.css";
import { type ReactNode, useRef } from "react";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";

export interface MenuItem {
  readonly label: string;
  readonly picture: ReactNode;
  choose(): void;
}

export interface Question {
  readonly title: string;
  readonly items: readonly MenuItem[];
}

export function Menu({ title, items, onClose }: Question & { readonly onClose: () => void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  return (
    <Dialog ref={dialog} title={title} onClose={onClose}>
      {items.map(({ label, picture, choose }, index) => (
        <Button
          key={index}
          className="island-choice"
          onClick={() => {
            // The browser returns the focus to the button that opened a dialog only when it closes the dialog itself.
            dialog.current?.close();
            choose();
          }}
        >
          <span className="island-choice-picture">{picture}</span>
          {label}
        </Button>
      ))}
    </Dialog>
  );
}
