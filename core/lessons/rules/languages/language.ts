/** A phrase, after its cues: plain bits of text, parted by |, one of which a sentence must hold for it to be tried. */
export type Cued = [cues: string, phrase: string];

/**
 * The phrases of one language. Each is a regular expression, matched against one sentence in lower case with no
 * accents. Unless it says otherwise, a phrase must open the sentence, after any fillers.
 * Compiling them all would take 20 ms a prompt, which the cues avoid.
 * To add a language, copy en.ts and list the copy in index.ts.
 */
export interface Language {
  /** Words that may come first without changing what a sentence is. */
  fillers: string[];
  /** Asks for something to be remembered. What follows it is the rule. */
  explicit: Cued[];
  /** The same, at the end of a sentence or alone. What came before it is the rule. */
  explicitAfter: Cued[];
  /** May be a rule, or only a reminder for the task in hand, so the user is asked. */
  reminder: Cued[];
  preference: Cued[];
  /** Refers to an earlier agreement. What follows it is the rule. */
  historical: Cued[];
  correction: Cued[];
  /** Opens a question that is really a request or a reproach. Any other question teaches nothing. */
  rhetorical: string[];
  /** Anywhere: marks a fix for one place or one time. */
  oneOff: string[];
  /** Anywhere: introduces someone else's words, so the rest of the prompt is not the user's own. */
  reported: string[];
  /** Opens a sentence that is a task or a courtesy, and so no part of a rule. */
  task: string[];
  /** Opens a sentence that refers back, and so cannot start a rule. */
  remark: string[];
  /** Anywhere: shows that a few words after "that" are a statement and not the name of a thing. */
  statement: string[];
  /** Anywhere: the rule is for all projects. */
  everywhere: string[];
  /** Plain words: those that turn the rest of a clause around, and those that carry no meaning of their own. */
  negations: string[];
  stopWords: string[];
}
