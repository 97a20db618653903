const NAMED =
  String.raw`(?:pass(?:word|wd|phrase|code)?|\bpwd?|_pwd?|parol[aăe]|secret(?:ul)?|token(?:ul)?|credentials?|pin\b|` +
  String.raw`(?:api|access|private|secret|signing|license|encryption)[ _-]?key|cheia)`;
// What follows the name when a sentence is about a secret and does not hold one.
const NOT_A_VALUE = String.raw`(?:in|on|at|an?|the|not|never|always|only|under|from|for|read|sent|kept|set|valid|` +
  String.raw`optional|\w+ed|în|doar|mereu)\b|[$<{]|(?:process\.)?env\b`;

const SECRET = [
  String.raw`-----BEGIN [A-Z ]{0,30}PRIVATE KEY`,
  String.raw`\b(?:[spr]k[-_]|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|npm_|hf_|whsec_|SG\.)[\w-]{12}`,
  String.raw`\b(?:AKIA|ASIA)(?=[A-Z]{0,15}\d)\w{16}|\bAIza[\w-]{20}|\beyJ[\w-]{8,2000}\.[\w-]{8}`,
  String.raw`\b(?:mysql\w*|mariadb)\b.{0,80} -p\S{4}| (?:-u|--user) [^\s:]{1,50}:(?![$<\d])\S{4}|sshpass -p`,
  String.raw`(?=\S{0,60}[\d!@#])\S{6,60} (?:is|e|este) (?:\w{1,20} ){0,3}${NAMED}`,
  String.raw`://[^\s/:@]{0,100}:[^\s/@$<]{1,200}@`,
  String.raw`\b(?:bearer|basic) (?=[\w+/=.-]{0,60}\d)[\w+/=.-]{12}`,
  String.raw`${NAMED}["']? ?[:=] ?(?!${NOT_A_VALUE})\S{4}`,
  String
    .raw`(?:pass(?:word|phrase|code)|parol[aă])(?: (?:for|to|of|on|here|de|pentru|la)(?: \S{1,30}){0,4}?)? (?:is|este|e) (?!${NOT_A_VALUE})\S{4}`,
  String.raw`${NAMED}(?: \S{1,30}){0,5}? (?:is|este|e|to|=) (?=\S{0,60}\d)\S{6}`,
  String.raw`${NAMED} ["']?(?=\S{0,60}\d)\S{6}|\bpin (?:is |code (?:is )?)\d{4}`,
  String
    .raw`\b(?:log ?in|sign ?in|credentials|creds)\b.{0,40}(?:with|as|are|is|:) [\w.@-]{1,40} ?[/:] ?(?=[a-z]{1,30}[\d!@#])\S{6}`,
].join("|");

/** A long unbroken run of letters and digits that switches between them as no word or name does. */
function looksRandom(run: string): boolean {
  return (run.match(/[a-z]\d|\d[a-z]/gi)?.length ?? 0) >= 5;
}

/** Whether text seems to hold a credential. It errs towards yes: such text is never stored. */
export function holdsSecret(text: string): boolean {
  const hasCue =
    /pass|parol|pw| -[pu]|--user|secret|token|key|cheia|cred|pin |log ?in|sign ?in|bearer|basic|:\/\/|[\w.-]{15}/i.test(
      text,
    );
  return hasCue && ((text.match(/[A-Za-z0-9+]{20,}/g) ?? []).some(looksRandom) || new RegExp(SECRET, "i").test(text));
}

/** The text with each line that seems to hold a credential, and each private key, replaced by a note. */
export function withoutSecrets(text: string): string {
  const note = "[credential left out]";
  const withoutKeys = text.replace(/-----BEGIN [A-Z ]{0,30}PRIVATE KEY[^]*?(?:-----END [A-Z ]{0,50}-----|$)/g, note);
  return withoutKeys.replace(/.+/g, (line) => holdsSecret(line) ? note : line);
}
