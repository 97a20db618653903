// Credentials that show by their own shape. They are listed here because the screen runs in hooks, and secretlint's
// rules take as long to load as a whole hook does.

/** How issuers start their tokens. */
const PREFIXES =
  "[spr]k[-_] gh[pousr]_ github_pat_ glpat- glsa_ glc_ xox[a-z]- xapp- npm_ pypi- hf_ gsk_ whsec_ SG\\. " +
  "shp[a-z]{2}_ lin_api_ ntn_ dckr_pat_ figd_ do[opr]_v1_ hv[sbr]\\. ya29\\. AIza GOCSPX- AGE-SECRET-KEY-";

const SHAPES = [
  // What follows the prefix is not a few plain words, as it is in npm_config_registry.
  new RegExp(`\\b(?:${PREFIXES.replaceAll(" ", "|")})(?=[\\w-]{0,80}?(?:[A-Z\\d]|[a-z]{12}))[\\w-]{12}`),
  // An AWS key id, a JSON web token, and the addresses of webhooks.
  /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  /\beyJ[\w-]{8,400}\.[\w-]{8}/,
  /hooks\.slack\.com\/services\/\w+\/\w+\/\w|discord(?:app)?\.com\/api\/webhooks\/\d+\/\w/,
];

const ABOUT_DIGEST =
  /(?:\b|_)(?:commit|sha\d*|md5|hash|digest|checksum|integrity|fingerprint|ssh-\w{3,7}|base64|u?u?l?id|trace)s?\b/i;
const PATH_OR_ADDRESS = /(?:https?:\/|(?<!\S)[~.]?)\/\S+/g;
const SHA = /^(?:[\da-f]{40}|[\da-f]{64})$/;

/** It switches between letters and digits as no name does. */
function looksRandom(run: string): boolean {
  const switches = run.match(/[a-z]\d|\d[a-z]/gi) ?? [];
  return switches.length >= 5 && !SHA.test(run);
}

export function holdsToken(line: string): boolean {
  if (SHAPES.some((shape) => shape.test(line))) return true;
  // Digests, ids and the parts of paths look random too, and are no secret.
  const runs = line.replace(PATH_OR_ADDRESS, "").match(/[A-Za-z\d+]{20,}/g) ?? [];
  return runs.some(looksRandom) && !ABOUT_DIGEST.test(line);
}
