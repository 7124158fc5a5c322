// SameGame's setup form: levels, rounds, key bindings, and an animation that shows what a chain is.

import "./setup.css";
import type { ReactNode } from "react";
import { Choice, FieldGroup, Stepper } from "../../../ui/fields.tsx";
import { useText } from "../../../ui/locale.ts";
import type { SetupProps } from "../../../ui/screens.ts";
import { levelOf, MAX_LEVEL } from "../rules/engine/levels.ts";
import type { Panels } from "../rules/index.ts";
import { BEST_OF, levelFor } from "../rules/options.ts";
import { KeyEditor } from "./key-card.tsx";
import { CURSOR, PLAYFIELD_COLOUR } from "./panel-shapes.ts";
import { CellShapes, Panel, Rows } from "./rows.tsx";

/** An animation of a swap that clears three stars, whose fall lines up three hearts. The style sheet plays it. */
function Demo(): ReactNode {
  const t = useText();
  return (
    <svg className="panels-demo" viewBox="-20 -20 640 440" role="img" aria-label={t("options.demo")}>
      <rect x={-20} y={-20} width={640} height={440} rx={30} fill={PLAYFIELD_COLOUR} />
      <Rows rows={["5.....", "2....2", "352535"]} y={1} />
      <g className="to-right">
        <Panel colour={1} x={3} y={2} />
      </g>
      <g className="first">
        <Rows rows={[".44..."]} y={2} />
        <g className="to-left">
          <Panel colour={4} x={4} y={2} />
        </g>
      </g>
      <g className="falling">
        <Rows rows={[".3...."]} y={1} />
        <g className="second">
          <Rows rows={["..11.."]} y={1} />
        </g>
      </g>
      <CellShapes shapes={CURSOR} x={3} y={2} />
      <text x={350} y={120} textAnchor="middle">
        ×2
      </text>
    </svg>
  );
}

export function VersusOptions({ options, change }: SetupProps<Panels>): ReactNode {
  const t = useText();
  return (
    <Choice
      label={t("options.bestOf")}
      value={options.bestOf}
      choices={BEST_OF}
      onChange={(bestOf) => change({ bestOf })}
    />
  );
}

export function Setup({ options, names, change }: SetupProps<Panels>): ReactNode {
  const t = useText();
  const versus = names.length > 1;
  const choose = (seat: number, level: number): void =>
    change(seat === 1 ? { level2: level } : { level, ...(versus && { level2: levelFor(options, 1) }) });
  return (
    <>
      <FieldGroup title={t("options.level")}>
        {names.map((name, seat) => {
          const level = levelFor(options, seat);
          const { speed, colours } = levelOf(level);
          return (
            <Stepper
              key={seat}
              label={versus ? name : t("options.level")}
              about={t("options.levelAbout", { speed, colours })}
              value={level}
              min={1}
              max={MAX_LEVEL}
              onChange={(chosen) => choose(seat, chosen)}
            />
          );
        })}
        {versus && <p className="soft">{t("options.handicap")}</p>}
      </FieldGroup>
      <FieldGroup title={t("options.controls")}>
        <KeyEditor />
        <p className="soft">{t("options.drag")}</p>
        <p className="soft">{t("bind.pad")}</p>
      </FieldGroup>
      <FieldGroup title={t("options.chain")}>
        <Demo />
        <p className="soft">{t("options.demo")}</p>
      </FieldGroup>
    </>
  );
}
