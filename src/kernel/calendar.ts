// Days in UTC and streaks of days, for the daily challenges.

/** A date in UTC, such as `2027-01-31`: the same for everyone, wherever they are. */
export type Day = string;

export const DAY_MS = 86_400_000;

export function dayOf(time: number): Day {
  return new Date(time).toISOString().slice(0, "2027-01-31".length);
}

export function dayBefore(day: Day): Day {
  return dayOf(Date.parse(day) - DAY_MS);
}

export function msToNextDay(time: number): number {
  return DAY_MS - (time % DAY_MS);
}

/** How many days in a row were played, up to today. A run that reaches yesterday is still alive. */
export function streakOf(played: (day: Day) => boolean, today: Day): number {
  let streak = 0;
  for (let day = played(today) ? today : dayBefore(today); played(day); day = dayBefore(day)) streak++;
  return streak;
}
