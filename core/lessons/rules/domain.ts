import { Fault } from "../../errors.ts";
import { fold } from "../../text/plain.ts";

const CLUES: Record<string, RegExp> = {
  testing: /\b(?:test\w*|specs?|mock\w*|fixtures?|jest|vitest|pytest|playwright|cypress|coverage|e2e|assert\w*)\b/g,
  database:
    /\b(?:sql\w*|database|db|baza de date|migra\w+|schema|quer(?:y|ies)|tables?|columns?|postgres\w*|mysql|mongo\w*|prisma|orm|transactions?)\b/g,
  frontend: /\b(?:css|scss|html|[jt]sx|vue|svelte|react|components?|tailwind|ui|buttons?|browser|styles?|frontend)\b/g,
  backend:
    /\b(?:api|endpoints?|server|controllers?|services?|routes?|handlers?|middleware|queues?|backend|graphql|http)\b/g,
};

/** The domain with the most clues among a lesson's words and file names. */
export function guessDomain(text: string): string {
  const folded = fold(text).replaceAll("_", " ");
  const scores = Object.entries(CLUES).map(([domain, clues]) => ({ domain, score: folded.match(clues)?.length ?? 0 }));
  return scores.reduce((best, next) => next.score > best.score ? next : best, { domain: "general", score: 0 }).domain;
}

export function checkDomain(name: string): string {
  if (/^[\p{L}\d][\p{L}\d_-]{0,39}$/u.test(name)) return name.toLowerCase();
  throw new Fault(`A domain is one word of letters, digits and hyphens, such as "backend"; not "${name}".`);
}
