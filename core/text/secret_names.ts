// Credentials that show by the words around them, as in "the password is …".

const PASSWORD =
  "(?:pass(?:word|wd|phrase|code)|(?<![a-z])(?:pwd?|psk|parol[aăe])|(?<=[a-z]_|admin |root |wi-?fi )pass\\b|" +
  "(?:wi-?fi|wireless|wpa2?|network) key|wi-?fi code)";
const KEY =
  `(?:${PASSWORD}|secret|token|credentials?|creds|cheia|(?<!--- )\\bpass(?= ?[:=]| is)|(?<=user \\S{1,40} )pass|` +
  "(?:api|access|private|secret|signing|licen[sc]e|encryption|master|auth|account)[ _-]?key)";
/** As in "the password for the staging db". */
const OF_WHAT = "(?: (?:for|to|of|on|here|de|pentru|la)(?: \\S{1,30}){0,5}?| \\([^()]{1,40}\\))?";
/** One word, with its opening quote. In "is usually kept" or "is living in" the sentence only goes on. */
const VALUE = `(?![a-z]{1,20}(?:ly|ing) (?!and ))("?[^\\s"]{1,200})`;
/** "As bob and password …" gives one, where "email and password …" goes on to a noun. */
const AFTER_USER = "(?<!\\b(?:e-?mail|login|user ?name|user|name|id) ?)(?:\\band|[,/])";
const CLAUSE_END = '(?="?(?:$|[,.;] |\\.$| (?:for|on|to|and|when|at)\\b))';
const IS =
  `(?:"s(?= \\S+$)| (?:is|was|will be|has been|este|e))(?: now| still| just| always|:| (?:set|changed|reset) to)?`;
/** A value that opens its clause is a word by itself. In "the second argument is the password" it is not. */
const CLAUSE_START = "(?:^|[,.;:-] |\\b(?:that|and|remember|btw|fyi) )";
const THE_PASSWORD = `(?:(?:the|my|our) (?:(?!(?:of|for|to) )\\S{1,20} ){0,2}${PASSWORD}|parola(?: de \\w+)?)`;
/** Plainly an account's name, which "login / signup" and "with Google/GitHub" have none of. */
const ACCOUNT = '"?(?:admin\\w{0,9}|root|guest|demo|postgres|test(?:user)?|[\\w.-]{1,40}@[\\w.-]{1,40})';
/** The password that follows an account's name. */
const THEN = `"?(?: ?/ ?|:)${VALUE}${CLAUSE_END}`;

/** Where a password stands. Any word counts there that is not an ordinary one. */
const PASSWORD_PLACES = [
  `${PASSWORD}${OF_WHAT}"? ?(?:=>|[:=]) ?${VALUE}`,
  `${PASSWORD}${OF_WHAT}${IS} (?!\\w+ (?:after|every)\\b)${VALUE}`,
  `${CLAUSE_START}("[^"]{4,60}"|[^\\s"]{4,60})(?:"s| is| was| e| este) ${THE_PASSWORD}${CLAUSE_END}`,
  `\\b(?:(?:log|sign) ?in|credentials|creds|account)${OF_WHAT}(?: with| as| is| are|:) ${ACCOUNT}${THEN}`,
  `\\b(?:log ?in|credentials|creds) ${ACCOUNT}${THEN}`,
  `(?:${CLAUSE_START}login (?=\\S+ / )|\\b(?:credentials|creds) are )[\\w.@-]{1,40}${THEN}`,
  `\\bin as ${ACCOUNT} with ${VALUE}$`,
  `(?:${CLAUSE_START}|\\buser(?:name)?:? )${ACCOUNT},? (?:${PASSWORD}|pass)(?: [–—-])? (?![a-z]+s\\b)${VALUE}$`,
  `${PASSWORD} for \\S{1,30} [–—-] ${VALUE}$`,
  `(?:api key|\\bsecret)${OF_WHAT} is (?![a-z-]+(?:al|ory|ity|ness|ion|side|ic)\\b)${VALUE}$`,
  `(?:\\b(?:with|using|use|cu)|${AFTER_USER}) (?:the )?${PASSWORD} ${VALUE}${CLAUSE_END}`,
  `\\b(?:use|with|enter|type) ${VALUE} (?:as (?:the |my |our )?|for (?:the|my|our) (?!password))(?:\\w{1,20} )?${PASSWORD}${CLAUSE_END}`,
  `\\b(?:log ?in|credentials|creds)${OF_WHAT}(?: is| are|:) (?!at )[\\w.@-]{1,40}(?: / |:)${VALUE}${CLAUSE_END}`,
  `\\b(?:set|changed?|reset) (?:\\S{1,30} ){0,3}password to ${VALUE}`,
  `://[^\\s/:@]{0,100}:([^\\s/@]{1,200})@`,
  `(?:\\bmysql.{0,80} -p|\\bsshpass -p ?|\\bredis-cli.{0,80} -a |\\blogin\\b.{0,60} -p )${VALUE}`,
  `(?:--password[ =]|identified by (?=")| (?:-u|--user) [a-z][^\\s:]{0,50}:)${VALUE}`,
].map((source) => new RegExp(source, "gi"));

/** Where a key may stand, or something else. Only what looks like no word or name counts there. */
const KEY_PLACES = [
  `${KEY}(?:"? ?(?:=>|[:=|]|[–—-] ) ?|(?: \\S{1,30}){0,5}? (?:is|este|e|=):? |${OF_WHAT}: | )${VALUE}`,
  `(?<!\\S)(\\S{6,60}) (?:is|e|este) (?:\\w{1,20} ){0,3}${KEY}`,
  "\\b(?:bearer|basic) ([\\w+/=.-]{12,200})",
  `\\b(?:log ?in|sign ?in|credentials|creds)\\b.{0,40}?(?:with|as|are|is|:) (?!at )[\\w.@-]{1,40} ?[/:] ?${VALUE}`,
].map((source) => new RegExp(source, "gi"));

/** A line that is a label and a few plain words, none of which makes them a sentence: "password: my dog rex". */
const PASSPHRASE = new RegExp(
  `^(?:- )?(?:[\\w-]{1,20} ){0,3}${PASSWORD}${OF_WHAT}:` +
    "(?: (?!(?:the|is|in|at|or|not|must|never|always|should|only|see|ask|use|\\w+ed)\\b)[a-z]{1,20}){3,6}$",
  "i",
);
const ABOUT_LOGIN = /pass(?:word|wd|phrase)|(?:store|key)pass|parol[aă]|\b(?:log|sign) ?in (?:to|as|with)\b/i;
/** "PIN 4821" and "the pin is 4821", but not "we pin 2024". */
const NUMBER_CODE =
  /(?:\bPIN\b|\b[Pp]in(?: code| is|:)|(?:door|alarm|unlock|access|recovery|backup) codes?\b)\D{0,40}\d(?:\d{3}|\w{3}-\w{4})|\d{4} is (?:\w+ ){1,2}(?:PIN|pin|(?:door|alarm) code)\b/;

/** What follows "password" when a sentence or a program is about one, and does not hold one. */
const ORDINARY = new Set(
  ("about above also always another anything auth authentication below blank boolean confidential correct different doar either " +
    "email empty example failing false field flow form from grant hash hashing here hidden input invalid just kept least left " +
    "login long longer manager mandatory mereu minimum missing must never none null only opaque optional over pair part " +
    "pass password plain policy private prompt public random read reset same secret sent short should shown something " +
    "string strong taken text that their them then there these this token true undefined under unique unset valid value " +
    "varchar weak what whatever when where which with written wrong your").split(" "),
);
/** "Hashed", "readable", "case-sensitive". */
const DESCRIBES = /^[a-z-]+(?:ed|ble|ive)$/;

const STAND_INS = [
  // <yours>, {{x}}, ./key, --flag, ${x}, $PASS
  /^[<{%(:.~/[…-]|^[#$][{(]|^\$(?:[A-Z_\d]+|\D+)$/,
  // getPassword(), params[:password], env.PASSWORD, DB_PASSWORD, db_password
  /^[A-Za-z_]+(?:[([]|::|\.[A-Za-z_.]+(?:$|[([!]))|^[A-Z]+_[A-Z_]+$|^[a-z_]+_(?:password|token|key)$/,
  // xxxx, your-token-here
  /^(.)\1+$|^(?:your|my|new|old|some)[-_]?(?:pass|secret|token|api)[a-z_-]*$/i,
];

/** Names with a number in them. */
const TERMS = [
  /^(?:node|python|ruby|java|php|go|es|sha|md|aes|[ehr]s|rsa|ed|argon|pbkdf|base|utf|oauth|x|ipv|v|uuid|u?int)-?v?[\d.]+(?:id|url|-\w+)?$/i,
  /^\d+(?:-[a-z]+|bits?|ms|[smhdk]|[kmg]b|password)$|^[bs]crypt$/i,
];
/** us-east-1, s3://bucket, me@example.com */
const NAME_OR_ADDRESS = /^[a-z]+\d?(?:[-_.](?:[a-z]+\d{0,2}|\d{1,2}))+$|^\w+:\/\/|^[\w.-]+@[\w.-]+\.[a-z]+$/;

function isKnown(value: string): boolean {
  return [...STAND_INS, ...TERMS].some((pattern) => pattern.test(value));
}

function couldBePassword(given: string): boolean {
  const value = given.replace('"', "");
  if (value.length < 4 || isKnown(value)) return false;
  const isQuoted = value !== given;
  return isQuoted || !(ORDINARY.has(value.toLowerCase()) || DESCRIBES.test(value));
}

function isNoWord(given: string): boolean {
  const value = given.replace('"', "");
  const isMixed = /[a-z]/i.test(value) && /\d|.[!@#$%^&].|!$/.test(value);
  return value.length >= 6 && isMixed && !isKnown(value) && !NAME_OR_ADDRESS.test(value);
}

/** Made as a password is, wherever in its line it stands: letters and digits, with capitals or odd marks among them. */
function looksChosen(word: string): boolean {
  if (word.length < 8 || word.length > 40 || /[/_]|\.\w+$/.test(word)) return false;
  const isVaried = /[A-Z].*[!#&+%-]|[a-z\d][A-Z]|.[!#&]/.test(word);
  return isVaried && /[a-z]/.test(word) && /\d/.test(word) && isNoWord(word);
}

function valuesAt(places: RegExp[], line: string): string[] {
  const matches = places.flatMap((place) => [...line.matchAll(place)]);
  return matches.map(([, value]) => value.replace(/[.,;:)\]}]{1,5}$/, ""));
}

export function namesSecret(marked: string): boolean {
  const line = marked.replaceAll("**", "").replace(/[`'“”‘’]/g, '"').replace(/\s+/g, " ").trim();
  if (NUMBER_CODE.test(line) || PASSPHRASE.test(line)) return true;
  if (ABOUT_LOGIN.test(line) && line.split(/[\s"<>()=:,;]+/).some(looksChosen)) return true;
  return valuesAt(PASSWORD_PLACES, line).some(couldBePassword) || valuesAt(KEY_PLACES, line).some(isNoWord);
}
