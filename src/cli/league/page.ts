// A league's results as one HTML page, which needs no other file and no script.

import { basename } from "node:path";
import { html, raw } from "hono/html";
import type { Language } from "../../kernel/language.ts";
import { formatCategory } from "../../kernel/score.ts";
import type { Translate } from "../../kernel/translate.ts";
import { formatFault } from "../programs/fault.ts";
import styles from "./page.css?raw";
import type { Standing } from "./standings.ts";
import { COUNT_COLUMNS, formatNotes, formatSummary, type League, scoreHeading } from "./table.ts";

/** The template `html` escapes every value that it is given, so a bot's name or log stays text. */
type Html = ReturnType<typeof html>;

export const RECORDS_FOLDER = "records";

interface PageStyle {
  readonly language: Language;
  readonly t: Translate;
  /** The game's colour. */
  readonly accent: string;
}

function nameOf({ bot, builtIn }: Standing, t: Translate): Html {
  return html`<bdi>${bot}</bdi>${builtIn && html` <small class="tag">${t("league.builtIn")}</small>`}`;
}

/** Returns a function that gives a score's place on the axis of the chart, as a percentage. */
function axisOf({ kind, standings }: League): (score: number) => string {
  const ends = standings.flatMap(({ score, margin = 0 }) => [score - margin, score + margin]);
  const [low, high] = kind === "solo" ? [Math.min(...ends), Math.max(...ends)] : [0, 100];
  return (score) => `${(100 * Math.min(1, Math.max(0, (score - low) / (high - low || 1)))).toFixed(1)}%`;
}

function standingsTable(league: League, { language, t }: PageStyle): Html {
  const { format } = new Intl.NumberFormat(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const placeOf = axisOf(league);
  const counts = COUNT_COLUMNS[league.kind];
  const rows = league.standings.map((standing) => {
    const { rank, score, margin = 0, builtIn } = standing;
    const range = `--from:${placeOf(score - margin)};--at:${placeOf(score)};--to:${placeOf(score + margin)}`;
    return html`<tr class="${builtIn ? "built-in" : ""}">
<td><span class="rank rank-${rank}">${rank}</span></td><th scope="row">${nameOf(standing, t)}</th>
<td><b>${format(score)}</b> ${standing.margin !== undefined && html`<small>±&nbsp;${format(margin)}</small>`}</td>
<td class="chart"><div style="${range}"></div></td>
${counts.map((column) => html`<td class="${column} ${standing[column] > 0 ? "some" : "none"}">${standing[column]}</td>`)}
</tr>`;
  });
  return html`<table class="standings">
<thead><tr>
<th scope="col">${t("league.rank")}</th><th scope="col">${t("league.bot")}</th>
<th scope="col">${scoreHeading(league, t)}</th><td class="chart"></td>
${counts.map((column) => html`<th scope="col" class="${column}">${t(`league.${column}`)}</th>`)}
</tr></thead>
<tbody>${rows}</tbody>
</table>`;
}

function crossTable({ standings }: League, { t }: PageStyle): Html {
  const cellOf = (bot: string, share: number | null, column: number): Html => {
    if (share === null) return html`<td class="self"></td>`;
    const title = t("league.versus", { bot, other: standings[column]?.bot });
    const style = `--lead:${Math.round(Math.abs(share - 50))}%`;
    return html`<td class="${share < 50 ? "behind" : "ahead"}" style="${style}" title="${title}">${Math.round(share)}</td>`;
  };
  const rows = standings.map(
    ({ bot, against }) =>
      html`<tr><th scope="row"><bdi>${bot}</bdi></th>${against.map((share, column) => cellOf(bot, share, column))}</tr>`,
  );
  return html`<table class="cross">
<thead><tr><td></td>${standings.map(({ bot }) => html`<th scope="col"><bdi>${bot}</bdi></th>`)}</tr></thead>
<tbody>${rows}</tbody>
</table>`;
}

function forfeitList({ forfeits }: League, { t }: PageStyle): Html[] {
  return forfeits.map(({ bot, count, fault, log, record }) => {
    const name = basename(record);
    return html`<article>
<h3>${t("forfeitReport.heading", { bot, count })}</h3>
<p>${formatFault(fault, t)}</p>
${log.length > 0 && html`<p class="soft">${t("forfeitReport.log")}</p><pre tabindex="0">${log.join("\n")}</pre>`}
<p class="soft">${t("forfeitReport.record")} <a href="${RECORDS_FOLDER}/${encodeURIComponent(name)}">${name}</a></p>
</article>`;
  });
}

export async function makePage(league: League, style: PageStyle): Promise<string> {
  const { language, t, accent } = style;
  const title = t("league.title", { game: t("name") });
  const section = (heading: string, content: Html, notes: readonly string[]): Html =>
    html`<section><h2>${heading}</h2><div class="scrolls" tabindex="0" role="group" aria-label="${heading}">${content}</div><p class="soft">${notes.join(" ")}</p></section>`;
  const crossAbout = t(`league.crossAbout.${league.kind === "contest" ? "contest" : "deals"}`);
  return String(
    await html`<!doctype html>
<html lang="${language}" style="--accent:${accent}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${raw(styles)}</style>
<header>
<h1>${title}</h1>
<p>${formatSummary(league, t)}</p>
<p><small>${formatCategory(league.scoring.mode, t)} · ${t("league.seed", { seed: league.seed })}</small></p>
</header>
<main>
${section(t("league.standings"), standingsTable(league, style), formatNotes(league, t))}
${section(t("league.crossTable"), crossTable(league, style), [crossAbout])}
${league.forfeits.length > 0 && html`<section><h2>${t("league.forfeits")}</h2>${forfeitList(league, style)}</section>`}
<p class="soft">${t("league.records")}</p>
</main>
</html>
`,
  );
}
