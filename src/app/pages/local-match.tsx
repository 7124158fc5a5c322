import { type ReactNode, useEffect, useState } from "react";
import type { Manifest } from "../../games/manifest.ts";
import type { Refusal } from "../../kernel/game.ts";
import { wordRefusal } from "../../kernel/language.ts";
import type { Match } from "../../kernel/match.ts";
import { fail, ok, type Result } from "../../kernel/result.ts";
import { useText } from "../../ui/wording.ts";
import { LocalPlay } from "../match/local-play.tsx";
import { hasSeenTips } from "../match/tips.tsx";
import { openMatch } from "../storage/open-match.ts";
import { Saver } from "../storage/saver.ts";
import { LocalTable } from "../tables/local-table.ts";
import { workerBots } from "../tables/worker-bots.ts";
import { loadPart } from "../use-part.ts";
import { Failure, Loading, Mishap } from "./mishaps.tsx";

interface Sitting {
  readonly match: Match;
  readonly table: LocalTable;
  readonly saver: Saver;
}

/** Loads all that the match needs, and gives the way to sit down at it. */
async function prepare(game: Manifest, id: string): Promise<Result<() => Sitting, Refusal>> {
  const [opened, { default: screens }] = await Promise.all([
    openMatch(game, id),
    loadPart(game.screens),
    loadPart(game.story),
  ]);
  if (!opened.ok) return opened;
  const { match, clock, saved } = opened.value;
  await match.prepare();
  const resumed = screens.timed !== undefined && match.length > 0;
  const paused = !match.outcome && (resumed || (screens.timed === "at-once" && !hasSeenTips(game)));
  return ok(() => {
    const saver = new Saver(match, saved);
    const save = (at: number): void => saver.save(at);
    if (match.length === 0) save(clock);
    const table = new LocalTable({
      match,
      clock,
      paused,
      save,
      bots: workerBots(match.record),
      curtain: screens.curtain ?? false,
    });
    return { match, table, saver };
  });
}

export default function LocalMatchPage({ game, id }: { readonly game: Manifest; readonly id: string }): ReactNode {
  const t = useText();
  const [sitting, setSitting] = useState<Result<Sitting, Refusal | "failed">>();
  useEffect(() => {
    let left = false;
    let table: LocalTable | undefined;
    prepare(game, id).then(
      (prepared) => {
        if (left) return;
        const seated = prepared.ok ? ok(prepared.value()) : prepared;
        table = seated.ok ? seated.value.table : undefined;
        setSitting(seated);
      },
      () => setSitting(fail("failed")),
    );
    return () => {
      left = true;
      table?.close();
    };
  }, [game, id]);

  if (!sitting) return <Loading />;
  if (sitting.ok) return <LocalPlay game={game} {...sitting.value} />;
  return sitting.error === "failed" ? (
    <Failure />
  ) : (
    <Mishap title={t("mishap.cannotOpen")} text={wordRefusal(sitting.error, t)} />
  );
}
