// Formats dates and times in the reader's language and region.

import type { Day } from "../../kernel/calendar.ts";

const dateFormats = new Map<string, Intl.DateTimeFormat>();

export function formatDate(time: number, language: string, withTime = true): string {
  const key = `${language}/${withTime}`;
  const format =
    dateFormats.get(key) ??
    new Intl.DateTimeFormat(localeOf(language), { dateStyle: "medium", ...(withTime && { timeStyle: "short" }) });
  dateFormats.set(key, format);
  return format.format(time);
}

export function formatTime(time: number, language: string): string {
  return new Date(time).toLocaleTimeString(localeOf(language), { timeStyle: "short" });
}

/** Formats a daily challenge's day, which is a UTC day wherever the reader is. */
export function formatDay(day: Day, language: string): string {
  return new Date(day).toLocaleDateString(localeOf(language), { dateStyle: "long", timeZone: "UTC" });
}

/** The browser's regional variant of a language, such as en-GB. */
function localeOf(language: string): string {
  return navigator.languages.find((tag) => /^[a-z]{2}-[A-Z]{2}$/.test(tag) && tag.startsWith(language)) ?? language;
}

/** Formats the time left as one rounded unit, such as "3 days" or "5 hr". It rounds down once under two days. */
export function formatTimeLeft(ms: number, language: string): string {
  const minutes = Math.max(0, Math.floor(ms / 60_000));
  const hours = Math.floor(minutes / 60);
  const [count, unit] =
    hours >= 48 ? [Math.round(hours / 24), "day"] : hours >= 2 ? [hours, "hour"] : [minutes, "minute"];
  return new Intl.NumberFormat(language, { style: "unit", unit }).format(count);
}
