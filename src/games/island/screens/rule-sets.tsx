import type { ReactNode } from "react";
import type { MatchClient } from "../../../ui/match-client.ts";
import { ModeChoice } from "../../../ui/mode-choice.tsx";
import type { EndProps, MatchProps, SetupProps } from "../../../ui/screens.ts";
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

const playsKeys = (client: MatchClient<SunkenIsland>): client is MatchClient<Keys> => client.options.rules === "keys";
const playsCards = (client: MatchClient<SunkenIsland>): client is MatchClient<Cards> =>
  client.options.rules === "cards";

export function Modes({ options, change }: SetupProps<SunkenIsland>): ReactNode {
  return <ModeChoice value={options.rules} choices={RULE_SETS} onChange={(rules) => change({ rules })} />;
}

export function Setup(props: SetupProps<SunkenIsland>): ReactNode {
  const Fields = SETUPS[props.options.rules];
  return <Fields {...props} />;
}

export function Board({ client }: MatchProps<SunkenIsland>): ReactNode {
  if (playsCards(client)) return <CardsBoard client={client} />;
  return playsKeys(client) && <KeysBoard client={client} />;
}

export function End(props: EndProps<SunkenIsland>): ReactNode {
  const { options } = props.client;
  return <Epilogue {...props} easier={EASIER[options.rules](options)} />;
}
