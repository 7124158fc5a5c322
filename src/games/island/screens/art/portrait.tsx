// An explorer's portrait.

import type { ReactNode } from "react";
import { Face } from "../../../../ui/characters/face.tsx";
import type { PortraitProps } from "../../../../ui/world/world.ts";
import type { Role } from "../../rules/cards/roles.ts";
import { appearanceOf } from "./appearances.ts";

export function Portrait({ players, seat, mood, role }: PortraitProps & { readonly role?: Role }): ReactNode {
  return <Face appearance={appearanceOf(players, seat, role)} mood={mood} />;
}
