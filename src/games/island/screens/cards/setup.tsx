// The setup form for Sunken Island's Cards rules: difficulty, island shape and each seat's role.

import "./cards.css";
import type { ReactNode } from "react";
import { columnOf, rowOf } from "../../../../kernel/grid.ts";
import { Choice, FieldGroup, Select } from "../../../../ui/fields.tsx";
import { useText } from "../../../../ui/locale.ts";
import type { SetupProps } from "../../../../ui/screens.ts";
import { FATAL_MARK, floodsAt, LEVELS } from "../../rules/cards/decks.ts";
import type { Cards } from "../../rules/cards/index.ts";
import { ROLES } from "../../rules/cards/roles.ts";
import { landOf, SHAPE_NAMES, type Shape } from "../../rules/cards/shapes.ts";
import { SIDE } from "../../rules/island.ts";

function Outline({ shape }: { readonly shape: Shape }): ReactNode {
  return (
    <svg viewBox={`-0.5 -0.5 ${SIDE + 0.85} ${SIDE + 0.85}`} aria-hidden="true">
      {landOf(shape).map((cell) => (
        <rect key={cell} x={columnOf(SIDE, cell)} y={rowOf(SIDE, cell)} width={0.85} height={0.85} rx={0.2} />
      ))}
    </svg>
  );
}

export function CardsSetup({ options, names, change }: SetupProps<Cards>): ReactNode {
  const t = useText();
  const water = LEVELS.indexOf(options.level) + 1;
  const roles = names.map((_, seat) => options.roles[seat] ?? "random");
  return (
    <>
      <FieldGroup title={t("options.difficulty")}>
        <Choice
          hideLabel
          label={t("options.difficulty")}
          value={options.level}
          choices={LEVELS}
          nameOf={(level) => t(`mode.level.${level}`)}
          onChange={(level) => change({ level })}
        />
        <p className="soft">{t("options.levelAbout", { water, top: FATAL_MARK, floods: floodsAt(water) })}</p>
        <div className="island-shapes">
          <Choice
            hideLabel
            label={t("options.shape")}
            value={options.shape}
            choices={SHAPE_NAMES}
            nameOf={(shape) => t(`mode.shape.${shape}`)}
            pictureOf={(shape) => <Outline shape={shape} />}
            onChange={(shape) => change({ shape })}
          />
        </div>
      </FieldGroup>
      <FieldGroup title={t("options.roles")}>
        {roles.map((role, seat) => (
          <Select<(typeof roles)[number]>
            key={seat}
            label={t("options.roleOf", { seat: seat + 1, name: names[seat] })}
            about={t(`power.${role}`)}
            value={role}
            choices={["random", ...ROLES.filter((other) => other === role || !roles.includes(other))]}
            nameOf={(choice) => t(`role.${choice}`)}
            onChange={(choice) => change({ roles: roles.with(seat, choice) })}
          />
        ))}
      </FieldGroup>
    </>
  );
}
