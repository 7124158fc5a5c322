import type { ReactNode } from "react";
import { ModeChoice } from "../../../ui/mode-choice.tsx";
import type { EndProps, SetupProps, TableProps } from "../../../ui/screens.ts";
import type { Table } from "../../../ui/table.ts";
import type { Cards } from "../rules/cards/index.ts";
import type { SunkenIsland } from "../rules/index.ts";
import { isHarderThanGentle, PRESETS } from "../rules/keys/difficulty.ts";
import type { Keys } from "../rules/keys/index.ts";
import { type Options, RULE_SETS } from "../rules/options.ts";
import { CardsBoard } from "./cards/board.tsx";
import { CardsSetup } from "./cards/setup.tsx";
import { Epilogue } from "./end.tsx";
import { KeysBoard } from "./keys/board.tsx";
import { KeysSetup } from "./keys/setup.tsx";

// The one place where the screens ask which rule set is played.

const SETUPS = { keys: KeysSetup, cards: CardsSetup };

/** What to try after a loss, if there is anything easier. */
const EASIER: Readonly<Record<Options["rules"], (options: Options) => Partial<Options> | undefined>> = {
  keys: (options) => (isHarderThanGentle(options) ? PRESETS.gentle : undefined),
  cards: ({ level }) => (level === "novice" ? undefined : { level: "novice" }),
};

const playsKeys = (table: Table<SunkenIsland>): table is Table<Keys> => table.options.rules === "keys";
const playsCards = (table: Table<SunkenIsland>): table is Table<Cards> => table.options.rules === "cards";

export function Modes({ options, change }: SetupProps<SunkenIsland>): ReactNode {
  return <ModeChoice value={options.rules} choices={RULE_SETS} onChange={(rules) => change({ rules })} />;
}

export function Setup(props: SetupProps<SunkenIsland>): ReactNode {
  const Fields = SETUPS[props.options.rules];
  return <Fields {...props} />;
}

export function Board({ table }: TableProps<SunkenIsland>): ReactNode {
  if (playsCards(table)) return <CardsBoard table={table} />;
  return playsKeys(table) && <KeysBoard table={table} />;
}

export function End(props: EndProps<SunkenIsland>): ReactNode {
  const { options } = props.table;
  return <Epilogue {...props} easier={EASIER[options.rules](options)} />;
}
