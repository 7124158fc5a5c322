import type { ReactNode } from "react";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";

export interface MenuItem {
  readonly label: string;
  readonly icon?: string;
  choose(): void;
}

export interface Question {
  readonly title: string;
  readonly items: readonly MenuItem[];
}

/** Asks which of a few things is meant, such as what to give and to whom. */
export function Menu({ title, items, onClose }: Question & { readonly onClose: () => void }): ReactNode {
  return (
    <Dialog title={title} onClose={onClose}>
      {items.map(({ label, icon, choose }, index) => (
        <Button
          key={index}
          icon={icon}
          onClick={() => {
            onClose();
            choose();
          }}
        >
          {label}
        </Button>
      ))}
    </Dialog>
  );
}
