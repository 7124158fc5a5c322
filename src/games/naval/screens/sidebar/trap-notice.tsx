// A notice that takes the place of a panel for a few seconds, to explain what a trap has just done.

import type { ReactNode } from "react";
import type { Seat } from "../../../../kernel/game.ts";
import { makeCellName } from "../../../../kernel/grid.ts";
import { useText } from "../../../../ui/locale.ts";
import type { MatchProps } from "../../../../ui/screens.ts";
import { useNewEvents } from "../../../../ui/use-new-events.ts";
import { useTemporaryValue } from "../../../../ui/use-temporary-value.ts";
import type { Attack } from "../../rules/battle.ts";
import type { Naval } from "../../rules/index.ts";
import { Sprite } from "../art/sprite.tsx";

const SHOWN_MS = 5000;

/** The notice is addressed to `seat`. It does not interrupt play. */
export function TrapNotice({ client, seat: reader }: MatchProps<Naval> & { readonly seat: Seat }): ReactNode {
  const t = useText();
  const [attack, setAttack] = useTemporaryValue<Attack>(SHOWN_MS, client.jumps);
  useNewEvents(client, (events) => {
    const attacks = events.filter((event) => event.type === "attack");
    const notable =
      attacks.findLast(({ effects }) => effects.some(({ type }) => type === "trap")) ??
      attacks.findLast(({ aimed, landed, seat }) => aimed !== landed && client.mySeats.includes(seat));
    // The opponent's shot comes a second later, and must not replace a notice about the reader's own.
    if (notable && client.mySeats.length > 0 && (notable.seat === reader || attack?.seat !== reader))
      setAttack(notable);
  });
  if (!attack) return null;
  const { size } = client.options;
  const sprung = attack.effects.find((effect) => effect.type === "trap");
  const params = {
    name: client.names[attack.seat],
    aimed: makeCellName(size, attack.aimed),
    cell: makeCellName(size, sprung?.cell ?? attack.landed),
  };
  const whose = attack.seat === reader ? "mine" : "theirs";
  return (
    <div key={attack.turn} className={`naval-panel naval-trap-notice ${sprung?.trap ?? "tornado"}`} aria-hidden="true">
      <b>
        <Sprite name={sprung?.trap ?? "tornado"} />
        {sprung ? t(`trapNotice.${sprung.trap}.${whose}`, params) : t("trapNotice.displaced", params)}
      </b>
      {sprung?.trap !== "tornado" && <span>{client.narrate(attack)[0]?.text}</span>}
    </div>
  );
}
