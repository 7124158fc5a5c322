// Naval Battle's setup form: the house rules, the grid's size, the island, and how many of each ship and item.

import "./setup.css";
import { clsx } from "clsx";
import type { ReactNode } from "react";
import { Choice, FieldGroup, Stepper, Toggle } from "../../../ui/fields.tsx";
import { useText } from "../../../ui/locale.ts";
import type { SetupProps } from "../../../ui/screens.ts";
import type { Naval } from "../rules/index.ts";
import { fleetCap, fleetCells, MAX_OF_A_KIND, MAX_SIZE, MIN_SIZE } from "../rules/options.ts";
import { ITEM_KINDS, type ItemKind, SHIP_KINDS, SHIP_LENGTH, type ShipKind } from "../rules/pieces.ts";
import { ShipPicture } from "./art/ship-picture.tsx";
import { Token } from "./art/sprite.tsx";
import { Habits } from "./habits.tsx";
import { HouseRules } from "./house-rules.tsx";

const SIZES = Array.from({ length: MAX_SIZE - MIN_SIZE + 1 }, (_, step) => MIN_SIZE + step);

export function Setup(props: SetupProps<Naval>): ReactNode {
  const { options, change } = props;
  const t = useText();
  const cells = fleetCells(options);
  const cap = fleetCap(options);
  const battle = options.mode === "battle";
  const tooSmall = options.size === MIN_SIZE;
  const counter = (kind: ShipKind | ItemKind, picture: ReactNode, about?: string): ReactNode => (
    <Stepper
      key={kind}
      label={t(`piece.${kind}`)}
      about={about}
      picture={picture}
      value={options[kind]}
      min={0}
      max={MAX_OF_A_KIND}
      onChange={(count) => change({ [kind]: count })}
    />
  );
  return (
    <>
      <HouseRules {...props} />
      <FieldGroup title={t("options.sea")}>
        <Choice
          label={t("options.size")}
          value={options.size}
          choices={SIZES}
          onChange={(size) => change({ size, island: options.island && size > MIN_SIZE })}
        />
        {battle && (
          <Toggle
            label={t("options.island")}
            about={tooSmall ? t("options.islandTooBig") : t("options.islandAbout")}
            value={options.island}
            disabled={tooSmall}
            onChange={(island) => change({ island })}
          />
        )}
      </FieldGroup>
      <FieldGroup
        title={t("options.fleet")}
        aside={
          <output className={clsx("pill", cells > cap && "tone-bad")}>{t("options.cells", { cells, cap })}</output>
        }
      >
        {SHIP_KINDS.map((kind) =>
          counter(
            kind,
            <span className="naval-choice ship">
              <ShipPicture kind={kind} />
            </span>,
            t("options.length", { cells: SHIP_LENGTH[kind] }),
          ),
        )}
      </FieldGroup>
      {battle && (
        <FieldGroup title={t("options.items")}>
          {ITEM_KINDS.map((kind) =>
            counter(
              kind,
              <span className="naval-choice">
                <Token kind={kind} />
              </span>,
              t(`about.${kind}`),
            ),
          )}
        </FieldGroup>
      )}
      {battle && <Habits />}
    </>
  );
}
