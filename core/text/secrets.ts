// The one screen for credentials, for everything that is stored or sent. It reads a line at a time, and no pattern
// looks more than a few hundred characters ahead, so its time is linear.
import { namesSecret } from "./secret_names.ts";
import { holdsToken } from "./secret_tokens.ts";

const LEFT_OUT = "[credential left out]";
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[^]*?(?:-----END [A-Z ]{0,50}-----|$)/g;

/** Most text has none of these, and then no other pattern is compiled. */
const NAME_CUE =
  /pass|parol|pw|psk|pin\b| -[pua]|--user|secret|token|key|cheia|cred|account| in as |log ?in|sign ?in|bearer|basic|identified| code|:\/\//i;
const TOKEN_CUE = /[\w.+-]{15}|hooks/;

/** A line that ends in a label, or a heading that is one. Its value is on the next line. */
const LABEL_ABOVE = new RegExp(
  String.raw`(?:password|passphrase|pin|token|secret|key)(?=(?: for(?: \S+){1,3}?)?(?: is:|\**:\**)$)|` +
    String.raw`(?<=^#+ (?:\S+ )?)password$`,
  "i",
);
const SECRET_COLUMN = /^\W{0,2}(?:pass|password|pwd|pin|token|secret|api key)\W{0,2}$/i;

/** Each line, followed by its value under the label that stands above it, if one does. */
function withLabels(lines: string[]): string[][] {
  let label: string | undefined;
  let headers: string[] = [];
  return lines.map((line) => {
    const text = line.trim();
    if (!text || text.startsWith("```")) return [];
    const cells = text.startsWith("|") ? text.split("|").map((cell) => cell.trim()) : [];
    const column = headers.findIndex((header) => SECRET_COLUMN.test(header));
    const name = cells.length ? headers[column] : label;
    const value = cells.length ? cells[column] : text.replace(/^[-*] /, "");
    label = LABEL_ABOVE.exec(text.slice(-60))?.[0];
    if (!cells.length || column < 0) headers = cells;
    return name && value && !value.includes(" ") ? [line, `${name}: ${value}`] : [line];
  });
}

function isSecret(line: string): boolean {
  return (TOKEN_CUE.test(line) && holdsToken(line)) || (NAME_CUE.test(line) && namesSecret(line));
}

/** The text with each line that seems to hold a credential, and each private key, replaced by a note. */
export function withoutSecrets(text: string): string {
  if (!NAME_CUE.test(text) && !TOKEN_CUE.test(text)) return text;
  const lines = text.replace(PRIVATE_KEY, LEFT_OUT).split("\n");
  return withLabels(lines).map((forms, i) => forms.some(isSecret) ? LEFT_OUT : lines[i]).join("\n");
}

/** Whether text seems to hold a credential. */
export function holdsSecret(text: string): boolean {
  return withoutSecrets(text) !== text;
}
