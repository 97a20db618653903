// The one screen for credentials, for everything that is stored or sent. It reads a line at a time, and no pattern
// looks more than a few hundred characters ahead, so its time is linear. Token shapes are listed here because the
// maintained rule sets take longer to load than a whole hook may.

const LEFT_OUT = "[credential left out]";
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[^]*?(?:-----END [A-Z ]{0,50}-----|$)/g;

/** The starts of tokens, by their issuers' conventions. The rest must have a digit or a capital, as a plain name has not. */
const TOKEN = new RegExp(
  String
    .raw`\b(?:[spr]k[-_]|gh[pousr]_|github_pat_|gl(?:pat-|sa_|c_)|xox[a-z]-|xapp-|npm_|pypi-|hf_|gsk_|whsec_|SG\.|shp[a-z]{2}_|` +
    String.raw`lin_api_|ntn_|dckr_pat_|figd_|do[opr]_v1_|hv[sbr]\.|ya29\.|AIza|GOCSPX-|AGE-SECRET-KEY-)` +
    String.raw`(?=[\w-]{0,80}?(?:[A-Z\d]|[a-z]{12}))[\w-]{12}|\b(?:AKIA|ASIA)[A-Z\d]{16}\b|\beyJ[\w-]{8,400}\.[\w-]{8}`,
);
const IN_ADDRESS = /:\/\/[^\s/:@]{0,100}:([^\s/@]{1,200})@/g;
const WEBHOOK = /hooks\.slack\.com\/services\/\w+\/\w+\/\w|discord(?:app)?\.com\/api\/webhooks\/\d+\/\w/;

const ABOUT_LOGIN = /pass(?:word|wd|phrase)|(?:store|key)pass|parol[aă]|\b(?:log|sign) ?in (?:to|as|with)\b/i;
const NUMBER_CODE = /(?:\bPIN\b|(?:door|alarm|unlock|access|recovery|backup) codes?\b)\D{0,40}(?:\d{4}|\d\w{3}-\w{4})/;

const PASSWORD = String
  .raw`(?:pass(?:word|wd|phrase|code)|(?<![a-z])(?:pwd?|psk|pin(?: code)?|parol[aăe])|(?<=[a-z]_)pass|wi-?fi key)`;
const KEY = String
  .raw`(?:secret|token|credentials?|creds|cheia|(?<!--- )\bpass|(?:api|access|private|secret|signing|license|licence|encryption|master|auth|account)[ _-]?key)`;
const VALUE = String.raw`(["'“‘]?[^\s"'”’]{1,200})`;
/** As in "the password | for the staging db | is". */
const OF_WHAT = String.raw`(?: (?:for|to|of|on|here|de|pentru|la)(?: \S{1,30}){0,5}?| \([^()]{1,40}\))?`;

/** Each captures a value that stands where a password would. Any word counts there that is not an ordinary one. */
const PASSWORD_PLACES = [
  String.raw`${PASSWORD}${OF_WHAT}["']? ?(?:=>|[:=]) {0,9}${VALUE}`,
  String
    .raw`(?:pass(?:word|phrase|code)|\bpw|\bpin|parol[aă])${OF_WHAT} (?:is|was|este|e)(?: now| still| just|:)? ${VALUE}`,
  String
    .raw`(?:\b(?:with|using|use|and|cu|și|si)|[,/]) (?:the )?(?:password|passphrase|parola) ${VALUE}(?=["'”’]?(?:$|[,.;] | (?:for|on|to|and|when|at)\b))`,
  String.raw`\b(?:set|changed?|reset) (?:\S{1,30} ){0,3}password to ${VALUE}`,
  String
    .raw`(?:\b(?:mysql\w{0,9}|mariadb)\b.{0,80} -p|\bsshpass -p ?|--password[ =]|\bredis-cli\b.{0,80} -a |\blogin\b.{0,60} -p |identified by (?=["'])| (?:-u|--user) [a-z][^\s:]{0,50}:)${VALUE}`,
].map((source) => new RegExp(source, "gi"));

/** Each captures a value that stands where a key or a password might. Only one that no word looks like counts there. */
const KEY_PLACES = [
  String
    .raw`(?:${KEY}|${PASSWORD})(?:["']? ?(?:=>|[:=|]|[–—-] ) {0,9}|(?: \S{1,30}){0,5}? (?:is|este|e|=)[: ] ?|${OF_WHAT}: | )${VALUE}`,
  String.raw`\b(?:bearer|basic) ([\w+/=.-]{12,200})`,
  String.raw`(?<!\S)(\S{6,60}) (?:is|e|este) (?:\w{1,20} ){0,3}(?:${KEY}|${PASSWORD})`,
  String
    .raw`\b(?:log ?in|sign ?in|credentials|creds)\b.{0,40}?(?:with|as|are|is|:) (?!at )[\w.@-]{1,40} ?[/:] ?${VALUE}`,
].map((source) => new RegExp(source, "gi"));

/** What follows "password" when a sentence or a program is about one, and does not hold one. */
const ORDINARY = new Set(
  ("about also always another anything below above blank case-sensitive correct different doar either empty encrypted field " +
    "from here input invalid just kept left long longer manager mandatory mereu must never only optional over part plain read " +
    "reset same secret sent short should something that their them then there this under valid weak what whatever when " +
    "where which with wrong your hash policy prompt form flow grant auth authentication login string text varchar boolean true " +
    "false none null undefined pass passwd password pwd token example unset strong value pair unique written too least minimum")
    .split(" "),
);
/** A variable, a call, a path or a placeholder: `$PASS`, `env.X`, `params[:password]`, `./key`, `<yours>`, `xxxx`. */
const STAND_IN =
  /^[<{%(:.~/[…-]|^[#$][{(]|^\$(?:[A-Z_\d]+|\D+)$|^[A-Za-z_]+(?:[([]|::|\.[A-Za-z_.]+(?:$|[([!]))|^[A-Z]+_[A-Z_]+$|^(.)\1+$|^(?:your|my|new|old|some)[-_]?(?:pass|secret|token|api)[a-z_-]*$|^[a-z_]+_(?:password|token|key)$/;
/** Names with a number that are no secret, such as `node20`, `sha256`, `v2.1` and `32-byte`. */
const TERM =
  /^(?:(?:node|python|ruby|java|php|go|es|sha|md|aes|[ehr]s|rsa|ed|argon|pbkdf|base|utf|oauth|x|ipv|v|uuid|u?int)-?v?\d[\d.]*(?:id?|d|url|-\w+)?|\d+-?[a-z]+|[\d.x-]+)$/i;

const OPENING_QUOTE = /^["'“‘]/;
const CLOSING_MARKS = /[.,;:)\]}]{1,5}$/;

function couldBePassword(given: string): boolean {
  const value = given.replace(OPENING_QUOTE, "");
  if (value.length < 4 || STAND_IN.test(value)) return false;
  if (value !== given || /^\d+$/.test(value)) return true;
  // "The password is hashed", "is missing", "is usually…"
  return !ORDINARY.has(value.toLowerCase()) && !TERM.test(value) && !/^[a-z-]+(?:ed|ing|ly|ble)$/.test(value);
}

function isNoWord(given: string): boolean {
  const value = given.replace(OPENING_QUOTE, "");
  const isMixed = /\d|.[!@#$%^&].|!$/.test(value) && /[a-z]/i.test(value);
  const isAddress = /^https?:|^[\w.-]+@[\w.-]+\.\w+$/.test(value);
  return value.length >= 6 && isMixed && !isAddress && !STAND_IN.test(value) && !TERM.test(value);
}

/** A long run that switches between letters and digits as no name does. Digests and ids in paths are public. */
function holdsRandomRun(line: string): boolean {
  if (
    /\b(?:commit|sha\d*|md5|hash|digest|checksum|integrity|fingerprint|ssh-(?:rsa|ed25519)|base64|uuid|ulid|trace|(?:\w{1,30}_)?id)s?\b/i
      .test(line)
  ) return false;
  const runs = line.replace(/(?:https?:\/|(?<!\S)[~.]?)\/\S+/g, "").match(/[A-Za-z\d+]{20,}/g) ?? [];
  return runs.some((run) =>
    !/^(?:[\da-f]{40}|[\da-f]{64})$/.test(run) && (run.match(/[a-z]\d|\d[a-z]/gi)?.length ?? 0) >= 5
  );
}

/** Made as a password is, wherever in its line it stands: letters and digits, with capitals or odd marks among them. */
function looksChosen(word: string): boolean {
  const isMixed = /[a-z]/.test(word) && /\d/.test(word) && /[A-Z].*[!#&+%-]|[a-z\d][A-Z]|.[!#&].|!$/.test(word);
  return word.length >= 8 && word.length <= 40 && isMixed && !/[/_]|\.\w+$/.test(word) && isNoWord(word);
}

function valuesAt(places: RegExp[], line: string): string[] {
  return places.flatMap((place) => [...line.matchAll(place)].map((match) => match[1].replace(CLOSING_MARKS, "")));
}

function isSecretLine(marked: string): boolean {
  if (/[\w.+-]{15}/.test(marked) && (TOKEN.test(marked) || WEBHOOK.test(marked) || holdsRandomRun(marked))) return true;
  if (marked.includes("://") && valuesAt([IN_ADDRESS], marked).some(couldBePassword)) return true;
  if (
    !/pass|parol|pw|psk|pin\b| -[pua]|--user|secret|token|key|cheia|cred|log ?in|sign ?in|bearer|basic|identified| code/i
      .test(marked)
  ) return false;
  const line = marked.replaceAll("**", "").replaceAll("`", '"').replace(/\s+/g, " ").trim();
  if (NUMBER_CODE.test(line)) return true;
  if (ABOUT_LOGIN.test(line) && line.split(/[\s"'<>()=:,;]+/).some(looksChosen)) return true;
  return valuesAt(PASSWORD_PLACES, line).some(couldBePassword) || valuesAt(KEY_PLACES, line).some(isNoWord);
}

/** A label may stand above its value: at the end of the line before, or at the head of a table's column. */
function secretLines(lines: string[]): boolean[] {
  let label = "";
  let column = -1;
  return lines.map((line) => {
    const text = line.trim();
    if (!text || text.startsWith("```")) return false;
    const cells = text.startsWith("|") ? text.split("|").map((cell) => cell.trim()) : [];
    const value = cells.length ? cells[column] : text.replace(/^[-*] /, "");
    const name = cells.length ? "password" : label;
    const isLabelled = !!name && !!value && !value.includes(" ") && isSecretLine(`${name}: ${value}`);
    label = /(?:password|passphrase|pin|token|secret|key)(?= is:$|\**:\**$)|(?<=^#+ (?:\S+ )?)password$/i.exec(
      text.slice(-40),
    )?.[0] ?? "";
    if (!cells.length || column < 0) column = cells.findIndex((cell) => /^\W{0,2}(?:password|pin)\W{0,2}$/i.test(cell));
    return isLabelled || isSecretLine(line);
  });
}

/** Whether text seems to hold a credential. */
export function holdsSecret(text: string): boolean {
  return withoutSecrets(text) !== text;
}

/** The text with each line that seems to hold a credential, and each private key, replaced by a note. */
export function withoutSecrets(text: string): string {
  const lines = (text.includes("-----BEGIN") ? text.replace(PRIVATE_KEY, LEFT_OUT) : text).split("\n");
  const isSecret = secretLines(lines);
  return lines.map((line, i) => isSecret[i] ? LEFT_OUT : line).join("\n");
}
