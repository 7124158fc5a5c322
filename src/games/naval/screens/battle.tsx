// Naval Battle's screen for the firing phase: both grids, the weapon buttons, the hint and the history.

import type { Remote } from "comlink";
import { type ReactNode, useState } from "react";
import type { Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import type { HistoryLine } from "../../../kernel/narrator.ts";
import { must } from "../../../kernel/result.ts";
import type { Translate } from "../../../kernel/translate.ts";
import { At, type PickedBy } from "../../../ui/board.tsx";
import { Button } from "../../../ui/button.tsx";
import { HintButton } from "../../../ui/hint-button.tsx";
import { History, HistoryButton, HistoryText } from "../../../ui/history.tsx";
import { Glyph } from "../../../ui/icon.tsx";
import { useText } from "../../../ui/locale.ts";
import { eventsOf, historyOf, type MatchClient } from "../../../ui/match-client.ts";
import { Prompt, useRefusal } from "../../../ui/prompt.tsx";
import type { MatchProps } from "../../../ui/screens.ts";
import { playSound } from "../../../ui/sound/play-sound.ts";
import { textAbout } from "../../../ui/text-about-seat.ts";
import { useHint } from "../../../ui/use-hint.ts";
import { useNewEvents } from "../../../ui/use-new-events.ts";
import { useSecondTap } from "../../../ui/use-second-tap.ts";
import { footprint, refuseAim, trapCells } from "../rules/aim.ts";
import { opponentOf } from "../rules/battle.ts";
import type { Naval } from "../rules/index.ts";
import { WEAPONS, type Weapon } from "../rules/pieces.ts";
import { ICONS } from "./art.tsx";
import { FleetStatus, fleetName } from "./fleet-status.tsx";
import { LastAttack, soundOf } from "./last-attack.tsx";
import { spawnChancesWorker } from "./review/spawn-worker.ts";
import type { Coach } from "./review/worker.ts";
import { Frames, HistoryHighlight, SeaGrid } from "./sea-grid.tsx";
import { ShotCount } from "./shot-count.tsx";
import { TrapNotice } from "./trap-notice.tsx";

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
  const { view, acting, names } = client;
  const { options } = view;
  const { size } = options;
  const near = useNearSeat(client);
  const own = must(view.sides[near]);
  const target = must(view.sides[opponentOf(near)]);
  const [weapon, setWeapon] = useState<Weapon>("missile");
  const [hovered, setHovered] = useState<Cell>();
  const [pointedLine, setPointedLine] = useState<HistoryLine>();
  const [refusal, refuse] = useRefusal();
  const tap = useSecondTap();
  const attacks = eventsOf(client).filter((event) => event.type === "attack");
  const history = historyOf(client);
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
    if (attack) playSound(soundOf(attack));
    setPointedLine(undefined);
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
    setWeapon(next);
    tap.disarm();
  };

  const sea = (seat: Seat, main: boolean): ReactNode => (
    <SeaGrid
      label={fleetName(client, seat, t)}
      grid={options}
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
          {!refuseAt(aimed) && (
            <At side={size} cell={aimed}>
              <Glyph path={ICONS[laying ?? weapon]} size={60} fill="var(--ink)" />
            </At>
          )}
        </>
      )}
    </SeaGrid>
  );
  const large = laying ? near : opponentOf(near);

  return (
    <div className={practice ? "naval naval-battle naval-practice" : "naval naval-battle"}>
      <div className="card naval-backdrop" />
      <Prompt text={instruction(client, weapon, tap.armed !== undefined, hint.shown, t)} refusal={refusal}>
        <span className="pill">{t("battle.turn", { turn: view.turn })}</span>
      </Prompt>
      <div className="fit naval-main">{sea(large, true)}</div>
      <fieldset className="naval-tools" aria-label={t("battle.weapons")} hidden={client.mySeats.length === 0}>
        {(practice ? [] : WEAPONS).map((kind, index) => (
          <Button
            key={kind}
            icon={ICONS[kind]}
            hotkey={`${index + 1}`}
            pressed={kind === weapon}
            disabled={kind !== "missile" && own.weapons[kind] === 0}
            onClick={() => arm(kind)}
          >
            {kind === "missile" ? t("piece.missile") : `${t(`piece.${kind}`)} ×${own.weapons[kind]}`}
          </Button>
        ))}
        <HintButton client={client} shown={hint.shown} onChange={hint.setShown} />
      </fieldset>
      <div className="naval-side">
        {practice ? (
          <ShotCount attacks={attacks} />
        ) : (
          <section className="naval-small">
            <FleetStatus client={client} seat={opponentOf(large)} />
            <div className="fit">{sea(opponentOf(large), false)}</div>
          </section>
        )}
        <section className="naval-log">
          <FleetStatus client={client} seat={large} />
          <h2 className="caption naval-log-title">{t("ui.history")}</h2>
          <History lines={history} names={names} onPoint={setPointedLine} />
          <div className="naval-latest">
            {history
              .slice(-2)
              .reverse()
              .map((line) => (
                <p key={history.indexOf(line)}>
                  <HistoryText line={line} names={names} />
                </p>
              ))}
          </div>
          <TrapNotice client={client} seat={near} />
          <HistoryButton lines={history} names={names} onPoint={setPointedLine} />
        </section>
      </div>
    </div>
  );
}
