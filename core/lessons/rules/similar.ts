// Which lessons look alike. This is a guess from shared words, so it only ever suggests.
import { fold } from "../../text/plain.ts";
import { ALL, isLive, type Lesson, textOf } from "./lesson.ts";

/** Each word of substance in a rule, and whether the rule is for it (true) or against it. */
type Stance = Map<string, boolean>;

const NEGATIONS = new Set("never not no dont avoid stop quit without instead over nu niciodata fara".split(" "));
const FILLERS = new Set(
  ("a an the of in on at to for and or is are be it this that we i you our my your should must always do use uses " +
    "using used please here with again keep still si sa ca cu pe e mai mereu intotdeauna foloseste folosim aici")
    .split(" "),
);
const CLAUSE_END = /[,;:!?]|\.(?:\s|$)| but /;
const WORD_ENDING = /(?<=[a-z]{3})(?:ing|ed|es|e|s)$/;
const MOST_SHOWN = 3;

function stanceOf(rule: string): Stance {
  const stance: Stance = new Map();
  for (const clause of fold(rule).replaceAll("'", "").split(CLAUSE_END)) {
    let isFor = true;
    for (const word of clause.match(/[^\s"`()[\]]+/g) ?? []) {
      if (NEGATIONS.has(word)) isFor = false;
      else if (!FILLERS.has(word)) stance.set(word.replace(WORD_ENDING, ""), isFor);
    }
  }
  return stance;
}

function compare(a: Stance, b: Stance): "similar" | "conflicts" | undefined {
  const shared = [...a.keys()].filter((word) => b.has(word));
  if (!shared.length || shared.length < Math.min(a.size, b.size) * 0.6) return undefined;
  const opposed = shared.filter((word) => a.get(word) !== b.get(word));
  return opposed.length * 2 >= shared.length ? "conflicts" : "similar";
}

/** Whether two complaints are about one thing. One may name the fault and the other forbid it. */
export function resemble(a: string, b: string): boolean {
  return compare(stanceOf(a), stanceOf(b)) !== undefined;
}

/** The ids of lessons that may say the same as another, or its opposite. */
export type Lookalikes = Record<"similar" | "conflicts", string[]>;

/** For each live lesson, the newest few that look like it and could be loaded together with it. */
export function lookalikesOf(lessons: Lesson[]): Map<Lesson, Lookalikes> {
  const rules = lessons.filter(isLive).reverse().map((lesson) => ({ lesson, stance: stanceOf(textOf(lesson)) }));
  const uses = rules.flatMap((rule) => [...rule.stance.keys()].map((word) => ({ word, rule })));
  const usesOfWord = Map.groupBy(uses, ({ word }) => word);
  const result = new Map<Lesson, Lookalikes>();
  for (const { lesson, stance } of rules) {
    const found: Lookalikes = { similar: [], conflicts: [] };
    // A word that very many lessons share tells nothing, and would have each compared with all.
    const sharing = [...stance.keys()].flatMap((word) => usesOfWord.get(word)!.slice(0, 30));
    for (const other of new Set(sharing.map(({ rule }) => rule))) {
      const { id, project } = other.lesson;
      const canMeet = project === lesson.project || project === ALL || lesson.project === ALL;
      const relation = canMeet && id !== lesson.id && compare(stance, other.stance);
      if (relation && found[relation].length < MOST_SHOWN) found[relation].push(id);
    }
    result.set(lesson, found);
  }
  return result;
}
