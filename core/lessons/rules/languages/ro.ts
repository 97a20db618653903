import type { Language } from "./en.ts";

// The parts of a request: "vreau să | ții minte | asta | pe viitor".
const ASK = "(?:(?:vreau|as vrea|poti|trebuie) )?(?:sa )?";
const REMEMBER = "(?:(?:tine|tii|tineti)[ -]minte|retine|retii|retineti|memoreaza|memorezi|noteaza-ti|adu-ti aminte)";
const IT = "(?:asta|aceasta|acest lucru|lucrul asta|regula asta|regulile astea|aceste reguli|urmatoarele)";
const LATER = "(?:pe viitor|pentru viitor|de acum(?: inainte| incolo)?|" +
  "(?:pentru|pe) (?:data viitoare|mai tarziu|sesiunile viitoare|toate proiectele|proiectul (?:asta|acesta)))";
const KEEP_IT = [
  `${REMEMBER}(?: bine)?(?: ${IT})?(?: ${LATER})?`,
  `(?:salveaza|noteaza|adauga|pune|pastreaza|scrie)(?: ${IT}| undeva)? (?:ca (?:regula|lectie)|in memorie(?=:|$| ca )|la (?:reguli|lectii)|${LATER})`,
  `(?:noteaza|nu uita) ${IT}`,
].join("|");

const ALWAYS = "(?:intotdeauna|totdeauna|mereu|de fiecare data)";
/** An order, such as "folosește" (use) or "rulează" (run). */
const DO =
  "(?:sa |te rog |nu )?(?:(?:folos|rul|adaug|verific|intreab|raspun|pastr|evit|valid|actualiz|format|explic)\\w+|" +
  "scrie?i?|pu(?:ne|i|nem)|fa(?:ci|cem)?|test\\w+z[ai]|cere?i?)\\b";
const EARLIER =
  "(?:si )?(?:data trecuta|mai devreme|ieri|anterior|inainte|(?:saptamana|sesiunea) trecuta|deja|ultima (?:data|oara))";
const DECIDED = "(?:stabilit|convenit|decis|hotarat|agreat)";
const SAID = "(?:discutat|vorbit|spus|zis|explicat)";

const signals = {
  explicit: [
    `${ASK}(?:${KEEP_IT})(?: ca\\b|(?= ?[:,.!;–—-]|$| sa (?:nu|${ALWAYS})))`,
    `(?:de retinut|de tinut minte|lectie invatata|regula noua|(?:sa nu uiti|nu uita)(?= pe))(?: ${LATER})?(?: ca\\b|(?=:))`,
  ],
  reminder: [
    "(?:sa nu uiti|nu uita|ai in vedere|tine cont|noteaza)(?: pe viitor)?(?: ca\\b|(?=[:,]))",
    `${REMEMBER}(?= sa )`,
  ],
  preference: [
    `${ALWAYS} ${DO}|${DO}(?: \\S+)? ${ALWAYS}|vreau sa \\S+ (?:mereu|intotdeauna)`,
    // "nu folosi niciodată" (never use), but not "nu merge niciodată" (it never works)
    "(?:sa )?nu (?!(?:se|e|este|am|a|au|merge|functioneaza|apare|primesc|ajunge|mai merge)\\b)(?:mai )?\\S+ niciodata",
    "niciodata (?:sa nu|nu (?!se|am|e |a )\\w)",
    "(?:.{0,200}\\b)?(?:de acum (?:inainte|incolo|colo)|de azi inainte)",
    `(?:de acum|pe viitor|in viitor|in general|implicit|de obicei),? (?:${DO}|vreau|prefer)`,
    "(?:ca|de) regula|(?:regula|conventia) (?:noastra|generala|e|este|aici)|(?:eu )?prefer (?!varianta|prima|a doua|asta|the|this|that|option|it\\b|yours)",
    "(?:de fiecare data cand|ori de cate ori|oricand) \\w+i\\b[^,]*,",
  ],
  historical: [
    `(?:asa |dupa |exact )?cum (?:ti-am|am|ne-am) (?:mai )?(?:${DECIDED}|${SAID}|inteles|mentionat)(?: ${EARLIER})?`,
    `(?:(?:${EARLIER} )?(?:ne-)?am (?:mai )?${DECIDED}(?: ${EARLIER})?|ne-am inteles)(?: ca\\b)?`,
    `(?:am|ti-am) (?:mai )?${SAID}(?: despre)?(?: asta)? ${EARLIER}(?: ca\\b)?`,
    "conform (?:discutiei|intelegerii|deciziei)(?: \\w+){0,3}(?=,)",
  ],
  correction: [
    // "nu mai pune" (stop putting), but not "nu mai merge" (it no longer works)
    "nu mai (?!(?:tin|stiu|merge|e|este|am|pot|apare|functioneaza|vad|conteaza|trebuie|porneste|are|inteleg|gasesc|vreau|" +
    "primesc|imi|se|raspunde|compileaza)\\b)\\w+",
    "(?:iar|iarasi|din nou) (?:ai|mi-ai|folosesti|pui|faci)\\b|ai .{1,60}\\b(?:iar|din nou)\\b",
    "tot (?:folosesti|pui|adaugi|faci|uiti)|inceteaza|termina cu|de cate ori|ti-am (?:mai )?(?:spus|zis)",
    "nu,? (?:asa|aici) (?:se|facem|folosim|nu)",
    "(?:nu|gresit|de fapt),? (?:noi |aici |in proiectul asta )?(?:folosim|foloseste|proiectul (?:asta|acesta))",
  ],
};

export const ro: Language = {
  signals,
  filler: "te rog|si|deci|apropo|bun|bine|inca ceva|mersi|dar|de fapt(?=,? (?:tine|retine))",
  rhetorical: "poti|de cate ori|tine minte:",
  turn: "(?:acum,? (?:repara|adauga|sterge|continua|fa|scrie|ruleaza)|mersi|multumesc|poti|hai)\\b",
  task: "(?:acum|repara|adauga|sterge|continua)\\b",
  lasting: `\\b(?:${ALWAYS}|niciodata|nu|doar|numai|cand|daca|inainte|dupa|fiecare|toate)\\b`,
  writeDown: ",? si (?:pune|adauga|scrie|noteaza)(?: asta|-o)? in \\S+\\.md\\b",
  remark: "(?:asta|super)\\b",
  chat: "(?:da|nu|mersi|bine|gresit)$",
  limiting: "\\b(?:doar|numai|daca|cand|pentru)\\b",
  refersBack: "\\bacolo\\b",
  oneOff: "\\b(?:linia \\d+|deocamdata|de data asta|doar acum|in fisierul asta)\\b",
  moment:
    "\\b(?:(?<!de )(?:azi|astazi|maine)|diseara|momentan|in (?:momentul|clipa) asta|saptamana asta|(?:e|este) (?:picat|oprit|stricat|blocat)a?|sunt pe branch|lucrez la)\\b",
  reported: "\\b(?:zice|spune|scrie|afiseaza|eroarea?|mesajul|textul|tradu)(?: \\S+){0,6}:(?=\\s|$)",
  everywhere: "(?<!nu (?:\\w+ )?)\\b(?:pentru|in|la) (?:toate proiectele|orice proiect)(?=[:,.]| ca |$)",
  local: "\\b(?:aici|repo-ul)\\b",
};
