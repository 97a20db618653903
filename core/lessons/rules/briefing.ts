// The text in which Claude is given lessons.

/** An active lesson, as hooks need it. */
export interface Rule {
  id: string;
  version: string;
  project: string;
  text: string;
  /** Its day, which tells Claude the later of two rules that reach it at different times. Empty if it has none. */
  date: string;
  strength: number;
  paths: string[];
}

/** A lesson of this length fits in any briefing, whatever else is said there. */
export const LONGEST_LINE = 1200;

/** These come before the strongest: leaving out a new rule could put one that it overrules back in force. */
const NEWEST = 5;

export const INVITATION = "When the user's message states or corrects a rule for you that should also hold in later " +
  'sessions, end your reply with "Lesson: the rule in one sentence". Not for requests or design choices about the ' +
  "task in hand, nor for rules that you already have. Most replies need none.";

/** Starred and indented, so that no line of a lesson is taken for a due term, which is dashed, or for another lesson. */
export function lineOf(text: string): string {
  return `* ${text.replace(/\n(?=.)/g, "\n  ")}`;
}

export interface Briefing {
  /** Empty if no rule is sent. */
  text: string;
  sent: Rule[];
  leftOut: Rule[];
}

function inOrderOfNeed(rules: Rule[]): Set<Rule> {
  const newestFirst = rules.toReversed();
  const newest = newestFirst.filter(({ date }) => date).slice(0, NEWEST);
  return new Set([...newest, ...newestFirst.sort((a, b) => b.strength - a.strength)]);
}

/** As many whole rules as fit in `room` characters. They are given, and shown, oldest first. */
export function briefing(subject: string, rules: Rule[], room: number): Briefing {
  const heading =
    `The user's ${subject}, kept by footnote, oldest first. Follow them; if two disagree, the later wins.`;
  const chosen = new Set<Rule>();
  const dates = new Set([""]);
  let length = heading.length;
  for (const rule of inOrderOfNeed(rules)) {
    const cost = lineOf(rule.text).length + 1 + (dates.has(rule.date) ? 0 : rule.date.length + 2);
    if (length + cost > room) continue;
    length += cost;
    chosen.add(rule);
    dates.add(rule.date);
  }
  const sent = rules.filter((rule) => chosen.has(rule));
  const lines = sent.flatMap(({ date, text }, i) => {
    return date === (sent[i - 1]?.date ?? "") ? lineOf(text) : [`${date}:`, lineOf(text)];
  });
  const text = sent.length ? [heading, ...lines].join("\n") : "";
  return { text, sent, leftOut: rules.filter((rule) => !chosen.has(rule)) };
}
