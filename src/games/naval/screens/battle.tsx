import { type ReactNode, useMemo, useState } from "react";
import type { Seat } from "../../../kernel/game.ts";
import type { Cell } from "../../../kernel/grid.ts";
import { must } from "../../../kernel/result.ts";
import type { StoryLine, Translate } from "../../../kernel/story.ts";
import { At, type PickedBy } from "../../../ui/board.tsx";
import { Button } from "../../../ui/button.tsx";
import { HintButton } from "../../../ui/hint-button.tsx";
import { History, HistoryButton, StoryText } from "../../../ui/history.tsx";
import { Glyph } from "../../../ui/icon.tsx";
import { Prompt, useRefusal } from "../../../ui/prompt.tsx";
import type { TableProps } from "../../../ui/screens.ts";
import { playSound } from "../../../ui/sound.ts";
import { eventsOf, storyOf, type Table } from "../../../ui/table.ts";
import { textAbout } from "../../../ui/text-about.ts";
import { useFreshEvents } from "../../../ui/use-fresh-events.ts";
import { useSecondTap } from "../../../ui/use-second-tap.ts";
import { useText } from "../../../ui/wording.ts";
import { shipChances } from "../bots/odds.ts";
import { footprint, refuseAim, trapCells } from "../rules/aim.ts";
import { opponentOf } from "../rules/battle.ts";
import type { Naval } from "../rules/index.ts";
import { WEAPONS, type Weapon } from "../rules/pieces.ts";
import { ICONS } from "./art.tsx";
import { FleetGauge, fleetName } from "./fleet-gauge.tsx";
import { LastAttack, noiseOf } from "./last-attack.tsx";
import { Frames, Lit, Sea } from "./sea.tsx";
import { Tally } from "./tally.tsx";
import { TrapNews } from "./trap-news.tsx";

function instruction(table: Table<Naval>, weapon: Weapon, armed: boolean, hinting: boolean, t: Translate): string {
  const { view, acting, result, mySeats, waitingFor } = table;
  const awaited = waitingFor[0];
  if (result || awaited === undefined) return t("battle.over");
  if (!view.sides.every((side) => side.placed)) return textAbout(table, awaited, "placing.waiting", t);
  if (acting === undefined)
    return mySeats.includes(awaited) ? t("battle.fired") : textAbout(table, awaited, "battle.waiting", t);
  if (view.laying) return armed ? t("battle.confirmLay") : t(`battle.lay.${view.laying}`);
  const { displaced = 0 } = view.sides[acting] ?? {};
  if (displaced > 0 && !armed) return t("battle.windy", { count: displaced });
  if (hinting && !armed && weapon === "missile") return t("battle.hinted");
  return t(`battle.${armed ? "confirm" : "aim"}.${weapon}`);
}

/** The seat whose own grid is the small one. It stays put when the match ends and everything is shown. */
function useNearSeat({ viewer, mySeats }: Table<Naval>): Seat {
  const [first] = useState(typeof viewer === "number" ? viewer : (mySeats[0] ?? 0));
  return typeof viewer === "number" ? viewer : first;
}

export function Battle({ table }: TableProps<Naval>): ReactNode {
  const t = useText();
  const { view, acting, names } = table;
  const { options } = view;
  const { size } = options;
  const near = useNearSeat(table);
  const own = must(view.sides[near]);
  const target = must(view.sides[opponentOf(near)]);
  const [weapon, setWeapon] = useState<Weapon>("missile");
  const [hovered, setHovered] = useState<Cell>();
  const [lit, setLit] = useState<StoryLine>();
  const [refusal, refuse] = useRefusal();
  const tap = useSecondTap();
  const attacks = eventsOf(table).filter((event) => event.type === "attack");
  const story = storyOf(table);
  const laying = acting === undefined ? null : view.laying;
  const aimed = acting === undefined ? undefined : (tap.armed ?? hovered);

  const practice = options.mode === "practice";
  // For one seat, so that it does not pass to the next person with the device.
  const [hinted, setHinted] = useState<Seat>();
  const hinting = hinted === near && !table.result;
  const chances = useMemo(() => (hinting ? shipChances(options, target) : undefined), [hinting, options, target]);

  useFreshEvents(table, (events) => {
    const attack = events.findLast((event) => event.type === "attack");
    if (attack) playSound(noiseOf(attack));
    setLit(undefined);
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
    void table.send(acting, { type: laying ? "lay" : weapon, cell }).then(refuse);
    setWeapon("missile");
    setHovered(undefined);
  };
  const arm = (next: Weapon): void => {
    setWeapon(next);
    tap.disarm();
  };

  const sea = (seat: Seat, main: boolean): ReactNode => (
    <Sea
      label={fleetName(table, seat, t)}
      chart={options}
      content={must(view.sides[seat])}
      chances={seat === near ? undefined : chances}
      ringsBest={own.displaced === 0}
      {...(main && { main, onPick: pick, onPoint: setHovered })}
    >
      <LastAttack size={size} owner={seat} attacks={attacks} />
      <Lit size={size} owner={seat} line={lit} />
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
    </Sea>
  );
  const large = laying ? near : opponentOf(near);

  return (
    <div className={practice ? "naval naval-battle naval-practice" : "naval naval-battle"}>
      <div className="card naval-backdrop" />
      <Prompt text={instruction(table, weapon, tap.armed !== undefined, hinting, t)} refusal={refusal}>
        <span className="pill">{t("battle.turn", { turn: view.turn })}</span>
      </Prompt>
      <div className="fit naval-main">{sea(large, true)}</div>
      <fieldset className="naval-tools" aria-label={t("battle.weapons")} hidden={table.mySeats.length === 0}>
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
        <HintButton table={table} shown={hinting} onChange={(shown) => setHinted(shown ? near : undefined)} />
      </fieldset>
      <div className="naval-side">
        {practice ? (
          <Tally attacks={attacks} />
        ) : (
          <section className="naval-small">
            <FleetGauge table={table} seat={opponentOf(large)} />
            <div className="fit">{sea(opponentOf(large), false)}</div>
          </section>
        )}
        <section className="naval-log">
          <FleetGauge table={table} seat={large} />
          <h2 className="caption naval-log-title">{t("ui.history")}</h2>
          <History lines={story} names={names} onPoint={setLit} />
          <div className="naval-latest">
            {story
              .slice(-2)
              .reverse()
              .map((line) => (
                <p key={story.indexOf(line)}>
                  <StoryText line={line} names={names} />
                </p>
              ))}
          </div>
          <TrapNews table={table} seat={near} />
          <HistoryButton lines={story} names={names} onPoint={setLit} />
        </section>
      </div>
    </div>
  );
}
