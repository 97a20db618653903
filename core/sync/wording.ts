// Naming several things in one line of a notice.
import { clip, oneLine } from "../text/plain.ts";

const NAMED = 3;

export function some(names: string[]): string {
  const named = names.slice(0, NAMED).map((name) => `"${clip(oneLine(name), 80)}"`).join(", ");
  return names.length > NAMED ? `${named} and ${names.length - NAMED} more` : named;
}
