// Matching a sentence against the phrases of every language. Each is compiled only when it is first needed.
import { hasCueFor, type Kind, type LanguageName } from "./cues.ts";
import { en, type Language } from "./languages/en.ts";
import { ro } from "./languages/ro.ts";

const LANGUAGES: Record<LanguageName, Language> = { en, ro };

type PhraseName = Exclude<keyof Language, "signals">;

const PAUSES = [", ", "; ", " - ", " – ", " — "];
const COURTESY_AT_END = /(?:,? (?:please|pls|thanks|ok|te rog))?\??$/;

const compiled = new Map<string, RegExp>();

function match(source: string, folded: string): RegExpExecArray | null {
  if (!compiled.has(source)) compiled.set(source, new RegExp(source.replaceAll("'", "'?")));
  return compiled.get(source)!.exec(folded);
}

function anyOf(name: PhraseName): string {
  return `(?:${Object.values(LANGUAGES).map((language) => language[name]).join("|")})`;
}

/** The length of the phrase of that kind which opens the sentence, if one does. */
export function signalLength(kind: Kind, folded: string): number | undefined {
  const names = (Object.keys(LANGUAGES) as LanguageName[]).filter((name) => hasCueFor(name, kind, folded));
  for (const phrase of names.flatMap((name) => LANGUAGES[name].signals[kind])) {
    const found = match(`^(?:${phrase})`, folded);
    if (found) return found[0].length;
  }
}

export function opensWith(name: PhraseName, folded: string): boolean {
  return !!match(`^${anyOf(name)}`, folded);
}

export function find(name: PhraseName, folded: string): RegExpExecArray | null {
  return match(anyOf(name), folded);
}

export function fillerLength(folded: string): number {
  return match(`^(?:${anyOf("filler")}(?:[,:!]| [–—-])? )*`, folded)![0].length;
}

/** Where a request to remember starts that stands alone (0), or that ends the sentence after a pause. */
export function closingRequestAt(folded: string): number | undefined {
  const sentence = folded.replace(COURTESY_AT_END, "");
  const pause = Math.max(0, ...PAUSES.map((mark) => sentence.lastIndexOf(mark)));
  return [0, pause].find((start) => {
    const clause = sentence.slice(start).replace(/^[ ,;–—-]+/, "");
    const words = clause.slice(fillerLength(clause));
    return signalLength("explicit", words) === words.length;
  });
}
