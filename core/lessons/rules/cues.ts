// The cheap test that every prompt gets. A language's phrases of one kind are tried only where one of its cues for
// that kind stands, so an ordinary prompt loads and compiles none of them.
import { fold } from "../../text/plain.ts";

export type Kind = "explicit" | "reminder" | "preference" | "historical" | "correction";

/** Plain text in lower case with no accents, parted by bars. A space at the start of one is the start of a word. */
const CUES = {
  en: {
    explicit: "reme|remm|remb|memor|forget|learn|lesson|in mind|rule|convention|preference|note|noting|jot |" +
      "this down|that down|it down|this for|that for|it for|away|for future|permanently|forever|globally|" +
      "going forward|from now|long-term|across sess|next session|later sess|later chat|these down|these for|" +
      "long term|in future|in the future",
    reminder: "reme|remm|remb|memor|forget|in mind|note|write down|future|next time|later|the record|lesson|" +
      "this:|it:",
    preference: "alw|allw|never| ever|circumstances|exceptions|all times|from now|from here|from today|" +
      "from this point|henceforth|starting now|starting today|every|forward|future|rule|general|you write|all my|" +
      "all of my|all our|all project|all repo|all session|any project|any repo|by default|default to|next time|" +
      "unless|before e|before any|after e|after any|habit|policy|convention|standard|style|whenever|remember th|" +
      "time you|anytime|prefer|usually|rather|i like|we use|we keep|we write|we put|we name|we only|we don|" +
      "we do not",
    historical: "agree|decid|decision|establish|settle|conclude|ruled out|discuss|talked|went over|covered|said|" +
      "chose|picked|been over|been through|mentioned|told|explained|asked|noted|pointed|conversation|chat|" +
      "t we say|rule we",
    correction: "you keep|you still|re still|you always|you never|stop|quit|t keep|enough|again|once more|" +
      "same mistake|same thing|how many times|how often|time,|third time|second time|th time|told|asked you|said|" +
      "i keep|t how|t the way|t what|t our|we don|no,|no.|no!|no:|no we|no use|no this|nope|wrong|incorrect|" +
      "not like|actually|seriously|, not |n't use|dont use|not use|no do|no our|no in th|no here|no never",
  },
  ro: {
    explicit: "minte|retin|retii|memor|noteaza|regul|lecti|viito|tarziu|proiect|de acum| uita| uiti",
    reminder: "minte|retin|retii|memor|noteaza| uita| uiti|vedere|tine cont",
    preference: "totdeauna|mereu|fiecare data|niciodata|de acum|de azi|viitor|in general|implicit,|implicit fol|" +
      "obicei|regula|conventia|prefer |ori de cate|oricand",
    historical: " cum |stabilit|convenit|decis |hotarat|agreat|inteles|discutat|vorbit|spus|zis|explicat|conform",
    correction: " nu | nu,| iar |iarasi|din nou| tot |inceteaza|termina cu|cate ori|" +
      "ti-am|gresit|de fapt",
  },
};

export type LanguageName = keyof typeof CUES;

function holdsAny(cues: string, folded: string): boolean {
  const spaced = ` ${folded.replaceAll("\n", " ")}`;
  return cues.split("|").some((cue) => spaced.includes(cue));
}

/** `folded` is in lower case with no accents. */
export function hasCueFor(language: LanguageName, kind: Kind, folded: string): boolean {
  return holdsAny(CUES[language][kind], folded);
}

export function hasCue(prompt: string): boolean {
  return holdsAny(Object.values(CUES).flatMap(Object.values).join("|"), fold(prompt));
}
