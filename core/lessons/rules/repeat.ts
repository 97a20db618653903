// Whether two rules say the same thing, or opposite things. A false "same" loses a lesson, so the test is strict.
import { fold } from "../../text/plain.ts";
import { LANGUAGES } from "./languages/index.ts";

/** Each word of substance in a rule, and whether the rule is for it (true) or against it. */
export type Stance = Map<string, boolean>;

const NEGATIONS = new Set(LANGUAGES.flatMap((language) => language.negations));
const STOP_WORDS = new Set(LANGUAGES.flatMap((language) => language.stopWords));

export function stanceOf(rule: string): Stance {
  const stance: Stance = new Map();
  for (const clause of fold(rule).replace(/'|from now on/g, "").split(/[,;:!?]|\.(?:\s|$)| but | [–—-] /)) {
    let isFor = true;
    for (const word of clause.match(/[^\s"`()[\]]+/g) ?? []) {
      if (NEGATIONS.has(word)) isFor = false;
      else if (!STOP_WORDS.has(word)) {
        const stem = word.replace(/(?<=[a-z]{3})(?:ing|ed|es|e|s)$/, "");
        if (!stance.has(stem)) stance.set(stem, isFor);
      }
    }
  }
  return stance;
}

function overlap(a: Stance, b: Stance): { agreed: number; opposed: number } {
  const shared = [...a.keys()].filter((word) => b.has(word));
  const agreed = shared.filter((word) => a.get(word) === b.get(word)).length;
  return { agreed, opposed: shared.length - agreed };
}

/** Whether two rules have the same words of substance, each side in the same order. One word more can change a rule. */
export function repeats(a: Stance, b: Stance): boolean {
  const side = (stance: Stance, wanted: boolean): string => [...stance].filter(([, isFor]) => isFor === wanted).join();
  return a.size > 0 && a.size === b.size && [true, false].every((wanted) => side(a, wanted) === side(b, wanted));
}

/** Whether two complaints are about the same thing. They are seldom worded alike, and the result only waits as pending. */
export function resembles(a: Stance, b: Stance): boolean {
  const { agreed, opposed } = overlap(a, b);
  // A complaint names what was wrong without negating it, as in "you keep using npm".
  const [shared, least] = [agreed + opposed, Math.min(a.size, b.size)];
  return agreed > 0 && agreed >= opposed && shared >= Math.min(2, least) && shared >= least * 0.6;
}

export function conflicts(a: Stance, b: Stance): boolean {
  const { agreed, opposed } = overlap(a, b);
  return opposed > 0 && opposed >= agreed && agreed + opposed >= Math.min(a.size, b.size) * 0.7;
}
