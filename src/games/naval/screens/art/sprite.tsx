// Shows one of Naval Battle's small drawings, such as a weapon or a flame. Each is an SVG file in this folder.

import "./sprite.css";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import type { ItemKind, Weapon } from "../../rules/pieces.ts";

export type SpriteName =
  Weapon | ItemKind | "flame" | "debris" | "miss" | "hole" | "spade" | "blast" | "splash" | "shell" | "island";

export function Sprite({ name, className }: { readonly name: SpriteName; readonly className?: string }): ReactNode {
  return <i className={clsx("naval-sprite", className)} data-sprite={name} />;
}

export function Token({ kind }: { readonly kind: Weapon | ItemKind }): ReactNode {
  return (
    <i className={`naval-token ${kind}`}>
      <Sprite name={kind} />
    </i>
  );
}
