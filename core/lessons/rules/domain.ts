// Which file a new lesson goes in. A wrong guess costs nothing: every file is loaded.
import { Fault } from "../../errors.ts";
import { fold } from "../../text/plain.ts";

const CLUES = {
  testing: "test spec mock fixture jest vitest pytest playwright cypress coverage e2e assertion",
  database: "sql sqlite database db migration schema query queries table column postgres mysql prisma orm transaction",
  frontend: "css scss html jsx tsx vue svelte react component tailwind ui button browser style frontend",
  backend: "api endpoint server controller service route handler middleware queue backend graphql http",
};

/** The domain with the most clues among a lesson's words and file names. */
export function guessDomain(text: string): string {
  const words = fold(text).split(/[^a-z\d]+/);
  let best = { domain: "general", score: 0 };
  for (const [domain, list] of Object.entries(CLUES)) {
    const clues = list.split(" ");
    const score = words.filter((word) => clues.includes(word) || clues.includes(word.replace(/s$/, ""))).length;
    if (score > best.score) best = { domain, score };
  }
  return best.domain;
}

export function checkDomain(name: string): string {
  if (/^[\p{L}\d][\p{L}\d_-]{0,39}$/u.test(name)) return name.toLowerCase();
  throw new Fault(`A domain is one word of letters, digits and hyphens, such as "backend"; not "${name}".`);
}
