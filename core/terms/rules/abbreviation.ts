// A name that is given with its abbreviation, as in `Cross-Origin Resource Sharing (CORS) (web)`.
import { splitTag } from "./name.ts";

const ABBREVIATION = /^[A-Z][a-z\d]{0,2}[A-Z][A-Za-z\d/]{0,6}$/;
// Words such as "of" and "as" may be left out of an abbreviation.
const MINOR_WORD = /^[a-z]{1,3}$/;
const SPOKEN_AS_X = /\b(?:cross|ex)/gi;

function isInOrderIn(letters: string, text: string): boolean {
  let at = 0;
  for (const letter of letters) {
    at = text.indexOf(letter, at) + 1;
    if (!at) return false;
  }
  return true;
}

/** Every word gives its first letter, and no letter comes from elsewhere: `primary key (SQL)` is no such pair. */
function abbreviates(short: string, long: string): boolean {
  if (!ABBREVIATION.test(short) || !/[ -]/.test(long)) return false;
  const letters = short.toLowerCase().replace("/", "");
  const spoken = short.includes("X") ? long.replace(SPOKEN_AS_X, "X") : long;
  const words = spoken.split(/[ -]/).filter((word) => !MINOR_WORD.test(word));
  const initials = words.map((word) => word.charAt(0)).join("");
  return isInOrderIn(initials.toLowerCase(), letters) && isInOrderIn(letters, spoken.toLowerCase());
}

/** Both forms of a term that gives both, in either order, with or without a tag after them. */
export function longFormOf(term: string): { long: string; short: string } | undefined {
  for (const { name, tag } of [splitTag(splitTag(term).name), splitTag(term)]) {
    if (abbreviates(tag, name)) return { long: name, short: tag };
    if (abbreviates(name, tag)) return { long: tag, short: name };
  }
}
