import type { SunkenIsland } from "../rules/index.ts";
import { isCards } from "../rules/views.ts";
import { outlook } from "./outlook.ts";
import { applyMove } from "./sketched-moves.ts";
import { skillOf } from "./skills.ts";
import { surveyOf } from "./survey.ts";
import { bestActions } from "./turn-search.ts";

/** A logistic fit, over the expert's matches, of the result on each of the `signsOf` a position. */
const FITS = {
  cards: [2.69, -0.00429, -0.155, 0.196, -0.159, -0.121, -0.0719, -0.0664, -0.298],
  keys: [2.1, -0.0558, 1.37, 0.0983, -0.0869, -0.323, 0.273, -0.402, -0.0464, -0.523],
};

function signsOf(position: SunkenIsland["view"]): number[] {
  const { island, active, options } = position;
  const skill = skillOf("expert", options);
  const survey = surveyOf(position, skill);
  if (!isCards(position) || !position.drawing)
    for (const move of bestActions(survey, skill.depth)) applyMove(survey, active, move);
  const worry = Math.max(-30, outlook(survey));
  const left = 4 - island.taken.length;
  const common = [1, worry, left, survey.afloat.length, survey.puddles.length, island.pawns.length];
  if (isCards(position)) {
    const rises = position.treasureDeck.filter((card) => card === "rise").length;
    return [...common, position.water, position.water * left, rises];
  }
  const searches = (left * options.keys * 100) / Math.max(5, options.chance);
  return [...common, options.floods, options.floods * left, searches, options.strict ? 1 + left : 0];
}

/** The team's chance of winning from here, if it plays as the expert does. */
export function chancesOf(position: SunkenIsland["view"]): number {
  if (position.ending) return Number(position.ending.reason === "escaped");
  const fit = FITS[position.options.rules];
  return 1 / (1 + Math.exp(-signsOf(position).reduce((sum, sign, index) => sum + sign * (fit[index] ?? 0), 0)));
}
