/** A calendar day in the user's time zone, as YYYY-MM-DD. Days sort and compare as text. */
export type Day = string;

const DAY_MS = 86_400_000;

function localIso(time: Date): string {
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString();
}

export function dayOf(time: Date): Day {
  return localIso(time).slice(0, 10);
}

/** Local time to the second, such as 2027-01-02T09:30:00. Its first ten characters are the day. */
export function localTime(time: Date): string {
  return localIso(time).slice(0, 19);
}

export function isDay(text: string): boolean {
  return /^[12]\d{3}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])$/.test(text);
}

/** The day that a date or a timestamp starts with; empty if it starts with none. */
export function leadingDay(text = ""): Day {
  const day = text.slice(0, 10);
  return isDay(day) ? day : "";
}

const sums = new Map<string, Day>();

export function addDays(day: Day, days: number): Day {
  // A large log has few different days, and date arithmetic is slow.
  const key = day + days;
  const sum = sums.get(key) ?? new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
  sums.set(key, sum);
  return sum;
}

export function daysBetween(from: Day, to: Day): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

/** The Monday of the day's week. */
export function weekOf(day: Day): Day {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

/** "today", "yesterday", "in 3 days" and so on. */
export function relativeDay(day: Day, today: Day): string {
  const days = daysBetween(today, day);
  if (days > 1) return `in ${days} days`;
  if (days < -1) return `${-days} days ago`;
  return ["yesterday", "today", "tomorrow"][days + 1];
}
