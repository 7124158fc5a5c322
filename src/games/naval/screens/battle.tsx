// Naval Battle's screen for the firing phase: both grids, the weapons, the hint, the opponent and the history.

import type { Remote } from "comlink";
import { type ReactNode, useMemo, useRef, useState } from "react";
import type { Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import { must } from "../../../kernel/result.ts";
import type { Translate } from "../../../kernel/translate.ts";
import type { PickedBy } from "../../../ui/board.tsx";
import { HintButton } from "../../../ui/hint-button.tsx";
import { HistoryButton } from "../../../ui/history.tsx";
import { useText } from "../../../ui/locale.ts";
import { eventsOf, historyOf, type MatchClient } from "../../../ui/match-client.ts";
import { Prompt, useRefusal } from "../../../ui/prompt.tsx";
import type { MatchProps } from "../../../ui/screens.ts";
import { playSound } from "../../../ui/sound/play-sound.ts";
import { textAbout } from "../../../ui/text-about-seat.ts";
import { useHint } from "../../../ui/use-hint.ts";
import { useNewEvents } from "../../../ui/use-new-events.ts";
import { usePointedLine } from "../../../ui/use-pointed-line.ts";
import { useSecondTap } from "../../../ui/use-second-tap.ts";
import { footprint, refuseAim, trapCells } from "../rules/aim.ts";
import { opponentOf } from "../rules/battle.ts";
import type { Naval } from "../rules/index.ts";
import type { Weapon } from "../rules/pieces.ts";
import { soundOfAttack } from "./effects/attack-sound.ts";
import { showAttack } from "./effects/show-attack.ts";
import { spawnChancesWorker } from "./review/spawn-worker.ts";
import type { Coach } from "./review/worker.ts";
import { Frames, HistoryHighlight, Sight } from "./sea/frames.tsx";
import { LastAttack } from "./sea/last-attack.tsx";
import { SeaGrid } from "./sea/sea-grid.tsx";
import { fleetName } from "./sidebar/fleet-status.tsx";
import { SidePanels } from "./sidebar/side-panels.tsx";
import { WeaponButtons } from "./sidebar/weapon-buttons.tsx";
import { SOUNDS } from "./sounds.ts";

function instruction(
  client: MatchClient<Naval>,
  weapon: Weapon,
  armed: boolean,
  hinting: boolean,
  t: Translate,
): string {
  const { view, acting, result, mySeats, waitingFor } = client;
  const awaited = waitingFor[0];
  if (result || awaited === undefined) return t("battle.over");
  if (!view.sides.every((side) => side.placed)) return textAbout(client, awaited, "placing.waiting", t);
  if (acting === undefined)
    return mySeats.includes(awaited) ? t("battle.fired") : textAbout(client, awaited, "battle.waiting", t);
  if (view.laying) return armed ? t("battle.confirmLay") : t(`battle.lay.${view.laying}`);
  const { displaced = 0 } = view.sides[acting] ?? {};
  if (displaced > 0 && !armed) return t("battle.underTornado", { count: displaced });
  if (hinting && !armed && weapon === "missile") return t("battle.hinted");
  return t(`battle.${armed ? "confirm" : "aim"}.${weapon}`);
}

/** The seat whose own grid is shown small. It does not change when the match ends and everything is revealed. */
function useNearSeat({ viewer, mySeats }: MatchClient<Naval>): Seat {
  const [first] = useState(typeof viewer === "number" ? viewer : (mySeats[0] ?? 0));
  return typeof viewer === "number" ? viewer : first;
}

export function BattleScreen({ client }: MatchProps<Naval>): ReactNode {
  const t = useText();
  const root = useRef<HTMLDivElement>(null);
  const { view, acting } = client;
  const { options } = view;
  const { size } = options;
  const near = useNearSeat(client);
  const own = must(view.sides[near]);
  const target = must(view.sides[opponentOf(near)]);
  const [weapon, setWeapon] = useState<Weapon>("missile");
  const [hovered, setHovered] = useState<Cell>();
  const [pointedLine, setPointedLine] = usePointedLine(client);
  const [refusal, refuse] = useRefusal();
  const tap = useSecondTap();
  const attacks = useMemo(() => eventsOf(client).filter((event) => event.type === "attack"), [client]);
  const history = useMemo(() => historyOf(client), [client]);
  const laying = acting === undefined ? null : view.laying;
  const aimed = acting === undefined ? undefined : (tap.armed ?? hovered);

  const practice = options.mode === "practice";
  const hint = useHint({
    spawn: spawnChancesWorker,
    // A hint is for one seat, so that it does not pass to the next person with the device.
    scope: near,
    position: target,
    request: client.result ? undefined : async (chancesOf: Remote<Coach>) => (await chancesOf(options, [target]))[0],
  });

  useNewEvents(client, (events) => {
    const attack = events.findLast((event) => event.type === "attack");
    if (attack) {
      showAttack(attack, { root: root.current, client, near, t });
      playSound(soundOfAttack(attack));
    }
  });

  const refuseAt = (cell: Cell): ReturnType<typeof refuseAim> => {
    if (!laying) return refuseAim(options, target.marks, weapon, cell);
    return trapCells(options, own).includes(cell) ? undefined : { code: "trap-needs-free-sea" };
  };
  const pick = (cell: Cell, by: PickedBy): void => {
    if (acting === undefined) return;
    const refused = refuseAt(cell);
    refuse(refused);
    if (refused) tap.disarm();
    if (refused || !tap.confirms(cell, by)) return;
    void client.send(acting, { type: laying ? "lay" : weapon, cell }).then(refuse);
    setWeapon("missile");
    setHovered(undefined);
  };
  const arm = (next: Weapon): void => {
    playSound(SOUNDS.load);
    setWeapon(next);
    tap.disarm();
  };

  const sea = (seat: Seat, main: boolean): ReactNode => (
    <SeaGrid
      label={fleetName(client, seat, t)}
      grid={options}
      owner={seat}
      misty={seat !== near}
      content={must(view.sides[seat])}
      chances={seat === near ? undefined : hint.latestAnswer}
      ringsBest={own.displaced === 0}
      {...(main && { main, onPick: pick, onPoint: setHovered })}
    >
      <LastAttack size={size} owner={seat} attacks={attacks} />
      <HistoryHighlight size={size} owner={seat} line={pointedLine} />
      {main && laying && <Frames size={size} cells={trapCells(options, own)} className="free" />}
      {main && aimed !== undefined && (
        <>
          <Frames
            size={size}
            cells={laying ? [aimed] : footprint(size, weapon, aimed)}
            className={refuseAt(aimed) ? "refused" : "aim"}
          />
          {!refuseAt(aimed) && <Sight size={size} cell={aimed} />}
        </>
      )}
    </SeaGrid>
  );
  const large = laying ? near : opponentOf(near);

  return (
    <div ref={root} className={practice ? "naval naval-practice" : "naval naval-battle"}>
      <Prompt text={instruction(client, weapon, tap.armed !== undefined, hint.shown, t)} refusal={refusal}>
        <span className="naval-turn">{t("battle.turn", { turn: view.turn })}</span>
        <HistoryButton lines={history} names={client.names} onPoint={setPointedLine} />
      </Prompt>
      <div className="fit naval-main">{sea(large, true)}</div>
      <fieldset className="naval-tools" aria-label={t("battle.weapons")} hidden={client.mySeats.length === 0}>
        {!practice && <WeaponButtons stock={own.weapons} chosen={weapon} onChoose={arm} />}
        <HintButton client={client} shown={hint.shown} onChange={hint.setShown} />
      </fieldset>
      <SidePanels client={client} near={near} onPoint={setPointedLine}>
        {!practice && sea(opponentOf(large), false)}
      </SidePanels>
    </div>
  );
}
