// Naval Battle's screen for the firing phase: both grids, the weapons, the hint, the opponent and the history.

import type { Remote } from "comlink";
import { type ReactNode, useMemo, useRef, useState } from "react";
import type { Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import { must } from "../../../kernel/result.ts";
import type { PickedBy } from "../../../ui/board.tsx";
import { HintButton } from "../../../ui/hint-button.tsx";
import { HistoryButton } from "../../../ui/history.tsx";
import { useText } from "../../../ui/locale.ts";
import { eventsOf, historyOf, type MatchClient } from "../../../ui/match-client.ts";
import { notePlayedPress } from "../../../ui/press-guard.ts";
import { Prompt, useRefusal } from "../../../ui/prompt.tsx";
import type { MatchProps } from "../../../ui/screens.ts";
import { playSound } from "../../../ui/sound/play-sound.ts";
import { useHint } from "../../../ui/use-hint.ts";
import { useNewEvents } from "../../../ui/use-new-events.ts";
import { usePointedLine } from "../../../ui/use-pointed-line.ts";
import { useSecondTap } from "../../../ui/use-second-tap.ts";
import { footprint, refuseAim, salvoSize, trapCells } from "../rules/aim.ts";
import { opponentOf } from "../rules/battle.ts";
import type { Naval } from "../rules/index.ts";
import type { Move } from "../rules/moves.ts";
import type { Weapon } from "../rules/pieces.ts";
import { promptOf } from "./battle-prompt.ts";
import { soundOfAttack } from "./effects/attack-sound.ts";
import { showAttacks } from "./effects/show-attack.ts";
import { spawnChancesWorker } from "./review/spawn-worker.ts";
import type { Coach } from "./review/worker.ts";
import { Frames, HistoryHighlight, SalvoNumber, Sight } from "./sea/frames.tsx";
import { LastAttack } from "./sea/last-attack.tsx";
import { SeaGrid } from "./sea/sea-grid.tsx";
import { fleetName } from "./sidebar/fleet-status.tsx";
import { RuleReminder } from "./sidebar/rule-reminder.tsx";
import { SidePanels } from "./sidebar/side-panels.tsx";
import { WeaponButtons, weaponsOf } from "./sidebar/weapon-buttons.tsx";
import { SOUNDS } from "./sounds.ts";
import { latestTurnOf, mostNotable } from "./turn-attacks.ts";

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

  /** The cells chosen so far for a salvo, which belong to the position in which they were chosen. */
  const [savedAim, setSavedAim] = useState({ cells: [] as readonly Cell[], attacks: attacks.length, near });
  const isSalvo = options.salvo === true && weapon === "missile" && acting !== undefined;
  const salvoCells = isSalvo && savedAim.attacks === attacks.length && savedAim.near === near ? savedAim.cells : [];
  const missilesLeft = isSalvo ? salvoSize(own, target) - salvoCells.length : undefined;
  const displaced = Math.max(0, own.displaced - salvoCells.length);
  // Where a hit earns another turn, the two players' counts differ. The one that is shown never goes back.
  const turn = options.again ? Math.max(view.turn, ...attacks.map(({ turn }) => turn)) : view.turn;

  const practice = options.mode === "practice";
  const weapons = weaponsOf(options);
  const hint = useHint({
    spawn: spawnChancesWorker,
    // A hint is for one seat, so that it does not pass to the next person with the device.
    scope: near,
    position: target,
    request: client.result ? undefined : async (chancesOf: Remote<Coach>) => (await chancesOf(options, [target]))[0],
  });

  useNewEvents(client, (events) => {
    const latest = latestTurnOf(events.filter((event) => event.type === "attack"));
    const notable = mostNotable(latest);
    showAttacks(latest, { root: root.current, client, near, t });
    if (notable) playSound(soundOfAttack(notable));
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
    if (refused) return;
    // Any missile of a salvo but the last can be taken back, so it needs no second tap.
    if (salvoCells.includes(cell) || (missilesLeft ?? 1) > 1) {
      const cells = salvoCells.includes(cell) ? salvoCells.filter((other) => other !== cell) : [...salvoCells, cell];
      setSavedAim({ cells, attacks: attacks.length, near });
      // The repeat of this press is dropped, or the double tap that fires a single shot would take the missile back.
      notePlayedPress();
      playSound(SOUNDS.load);
      tap.disarm();
      return;
    }
    if (!tap.confirms(cell, by)) return;
    const move: Move = isSalvo
      ? { type: "salvo", cells: [...salvoCells, cell] }
      : { type: laying ? "lay" : weapon, cell };
    void client.send(acting, move).then(refuse);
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
      ringsBest={displaced === 0}
      {...(main && { main, salvoCells, onPick: pick, onPoint: setHovered })}
    >
      <LastAttack size={size} owner={seat} attacks={attacks} />
      <HistoryHighlight size={size} owner={seat} line={pointedLine} />
      {main && laying && <Frames size={size} cells={trapCells(options, own)} className="free" />}
      {main && <Frames size={size} cells={salvoCells} className="aim" />}
      {main && salvoCells.map((cell, index) => <SalvoNumber key={cell} size={size} cell={cell} number={index + 1} />)}
      {main && aimed !== undefined && (
        <>
          <Frames
            size={size}
            cells={laying ? [aimed] : footprint(size, weapon, aimed)}
            className={refuseAt(aimed) ? "refused" : "aim"}
          />
          {!refuseAt(aimed) && !salvoCells.includes(aimed) && <Sight size={size} cell={aimed} />}
        </>
      )}
    </SeaGrid>
  );
  const large = laying ? near : opponentOf(near);

  return (
    <div ref={root} className={practice ? "naval naval-practice" : "naval naval-battle"}>
      <Prompt
        text={promptOf(
          client,
          {
            weapon,
            armed: tap.armed !== undefined,
            hinting: hint.shown,
            displaced,
            missilesLeft,
            last: attacks.at(-1),
          },
          t,
        )}
        refusal={refusal}
      >
        <span className="naval-turn">{t("battle.turn", { turn })}</span>
        <HistoryButton lines={history} names={client.names} onPoint={setPointedLine} />
      </Prompt>
      <div className="fit naval-main">{sea(large, true)}</div>
      <fieldset className="naval-tools" aria-label={t("battle.weapons")} hidden={client.mySeats.length === 0}>
        {!practice && weapons.length === 1 && <RuleReminder options={options} />}
        {weapons.length > 1 && (
          <WeaponButtons
            weapons={weapons}
            stock={own.weapons}
            missiles={options.salvo ? salvoSize(own, target) : undefined}
            chosen={weapon}
            onChoose={arm}
          />
        )}
        <HintButton client={client} shown={hint.shown} onChange={hint.setShown} />
      </fieldset>
      <SidePanels client={client} near={near} onPoint={setPointedLine}>
        {!practice && sea(opponentOf(large), false)}
      </SidePanels>
    </div>
  );
}
