// Matching a sentence against the phrases of every language. Each is compiled only when it is first needed.
import { hasCueFor, type Kind } from "./cues.ts";
import { en } from "./languages/en.ts";
import type { Language } from "./languages/language.ts";
import { ro } from "./languages/ro.ts";

const LANGUAGES = [en, ro];

type PhraseName = Exclude<keyof Language, "name" | "signals">;

const compiled = new Map<string, RegExp>();

function match(source: string, folded: string): RegExpExecArray | null {
  if (!compiled.has(source)) compiled.set(source, new RegExp(source.replaceAll("'", "'?")));
  return compiled.get(source)!.exec(folded);
}

function anyOf(name: PhraseName): string {
  return `(?:${LANGUAGES.map((language) => language[name]).join("|")})`;
}

/** The length of the phrase of that kind which opens the sentence, if one does. */
export function signalLength(kind: Kind, folded: string): number | undefined {
  const languages = LANGUAGES.filter(({ name }) => hasCueFor(name, kind, folded));
  for (const phrase of languages.flatMap(({ signals }) => signals[kind])) {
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
  return match(`^(?:${anyOf("filler")}[,:!]? )*`, folded)![0].length;
}

/** A request to remember that stands alone, or ends the sentence after a pause. */
export function closingRequest(folded: string): RegExpExecArray | null {
  if (!LANGUAGES.some(({ name }) => hasCueFor(name, "explicit", folded))) return null;
  const polite = "(?:please|pls|thanks|ok|so|and|te rog)";
  return match(`(?:^|[,;–—-] )(?:${polite} ){0,3}${anyOf("closing")}(?:,? ${polite})?\\??$`, folded);
}
