// The buttons that choose a weapon, each with how many are left.

import "./weapon-buttons.css";
import type { ReactNode } from "react";
import { Button } from "../../../../ui/button.tsx";
import { useText } from "../../../../ui/locale.ts";
import type { Side } from "../../rules/battle.ts";
import type { Options } from "../../rules/options.ts";
import { WEAPONS, type Weapon } from "../../rules/pieces.ts";
import { Sprite } from "../art/sprite.tsx";

/** The weapons that a match has, even if they are spent or still buried. */
export function weaponsOf(options: Options): Weapon[] {
  return WEAPONS.filter((kind) => kind === "missile" || options[kind] > 0);
}

interface WeaponButtonsProps {
  readonly weapons: readonly Weapon[];
  readonly stock: Side["weapons"];
  /** The size of a salvo. Without salvoes, missiles are unlimited. */
  readonly missiles: number | undefined;
  readonly chosen: Weapon;
  readonly onChoose: (weapon: Weapon) => void;
}

export function WeaponButtons({ weapons, stock, missiles, chosen, onChoose }: WeaponButtonsProps): ReactNode {
  const t = useText();
  return weapons.map((kind) => {
    const name = t(`piece.${kind}`);
    const count = kind === "missile" ? missiles : stock[kind];
    return (
      <Button
        key={kind}
        className="naval-weapon"
        label={count === undefined ? name : `${name} ×${count}`}
        title={t(`about.${kind}`)}
        hotkey={`${WEAPONS.indexOf(kind) + 1}`}
        pressed={kind === chosen}
        disabled={count === 0}
        onClick={() => onChoose(kind)}
      >
        <Sprite name={kind} />
        <span className="naval-weapon-name">{name}</span>
        <b className="naval-stock">{count === undefined ? "∞" : `×${count}`}</b>
      </Button>
    );
  });
}
