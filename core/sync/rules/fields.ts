// Merging two versions of a record, field by field.
import { same } from "./versions.ts";

/** Each field as the side that changed it has it. Where both did, `ties` decides. */
export function mergeFields<Value extends object>(base: Value | undefined, a: Value, b: Value, ties: Value): Value {
  const merged = { ...a };
  for (const name of Object.keys({ ...a, ...b }) as (keyof Value)[]) {
    if (same(a[name], b[name]) || base && same(base[name], b[name])) continue;
    merged[name] = base && same(base[name], a[name]) ? b[name] : ties[name];
  }
  return merged;
}

/** The earlier of two days, either of which may be unknown. */
export function earlier(a: string, b: string): string {
  return !a || b && b < a ? b : a;
}

export function areTexts(values: unknown[]): boolean {
  return values.every((value) => typeof value === "string");
}
