import type { Kind, LanguageName } from "../cues.ts";

/**
 * The phrases of one language, as regular expressions for one sentence in lower case with no accents. An apostrophe
 * in one may be missing from the sentence. To add a language, copy en.ts, list it in phrases.ts and give it cues.
 */
export interface Language {
  name: LanguageName;
  /**
   * Each must open the sentence. What follows an explicit one is the rule or, if nothing does, what came before it.
   * The other kinds only ever propose.
   * A reminder may be a rule or be for the task in hand, and a historical phrase recalls an agreement.
   */
  signals: Record<Kind, string[]>;
  /** Words that may come first without changing what a sentence is. */
  filler: string;
  /** Opens a question that is really a request or a reproach. Any other question teaches nothing. */
  rhetorical: string;
  /** Opens a task or a courtesy, which is no part of a rule… */
  task: string;
  /** …unless this stands anywhere in the sentence. */
  lasting: string;
  /** Ends a sentence with an order to write the rule down somewhere else. */
  writeDown: string;
  /** Opens a sentence that refers back, and so cannot start a rule. */
  remark: string;
  /** Anywhere: a fix for one place or one time. */
  oneOff: string;
  /** Anywhere: how things are at present. */
  moment: string;
  /** Anywhere: introduces someone else's words. */
  reported: string;
  /** Anywhere: the rule is for all projects… */
  everywhere: string;
  /** …unless this shows that they are the parts of this one. */
  local: string;
}
