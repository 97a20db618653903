import type { Language } from "./language.ts";

const ASK = "(?:(?:vreau|as vrea|poti|trebuie) )?(?:sa )?";
const LATER =
  "(?:pe viitor|pentru viitor|(?:pentru|pe) (?:data viitoare|mai tarziu|sesiunile viitoare|toate proiectele|proiectul (?:asta|acesta))|de acum(?: inainte| incolo)?)";
const IT = "(?:asta|aceasta|acest lucru|lucrul asta|regula asta|urmatoarele)";
const REMEMBER = "(?:(?:tine|tii|tineti)[ -]minte|retine|retii|retineti|memoreaza|memorezi|noteaza-ti|adu-ti aminte)";
const KEEP =
  `${REMEMBER}(?: bine)?(?: ${IT})?(?: ${LATER})?|(?:salveaza|noteaza|adauga|pune|pastreaza|scrie)(?: ${IT}| undeva)? ` +
  `(?:ca (?:regula|lectie)|in memorie(?=:|$| ca )|la (?:reguli|lectii)|${LATER})|noteaza ${IT}|nu uita ${IT}`;
const ALWAYS = "(?:intotdeauna|totdeauna|mereu|de fiecare data)";
const DO =
  "(?:sa |te rog |nu )?(?:folos\\w+|rul\\w+|scrie?i?|pu(?:ne|i|nem)|adaug\\w+|verific\\w+|intreab\\w+|raspun\\w+|fa(?:ci|cem)?|pastr\\w+|evit\\w+|test\\w+z[ai]|valid\\w+|actualiz\\w+|format\\w+|cere?i?|explic\\w+)\\b";
const EARLIER =
  "(?:(?:si )?(?:data trecuta|mai devreme|ieri|anterior|inainte|saptamana trecuta|sesiunea trecuta|deja|ultima (?:data|oara)))";
const AGREED = "(?:stabilit|discutat|convenit|decis|hotarat|vorbit|agreat|inteles)";

const KEEP_CUES = "minte|retin|retii|memor|noteaza|regul|lecti|viito|tarziu|proiect|de acum|nu uita";

export const ro: Language = {
  fillers: ["te rog", "si", "deci", "apropo", "bun", "bine", "inca ceva", "mersi", "dar"],
  explicit: [
    [KEEP_CUES, `${ASK}(?:${KEEP})(?: ca\\b|(?= ?[:,.!;–—-]|$| sa (?:nu|${ALWAYS})))`],
    [
      "retinut|minte|lectie|regula|uit",
      `(?:de retinut|de tinut minte|lectie invatata|regula noua|(?:sa nu uiti|nu uita)(?= pe))(?: ${LATER})?(?: ca\\b|(?=:))`,
    ],
  ],
  explicitAfter: [
    [KEEP_CUES, `${ASK}(?:${KEEP})`],
  ],
  reminder: [
    [
      "uit|vedere|cont|noteaza",
      "(?:sa nu uiti|nu uita|ai in vedere|tine cont|noteaza)(?: pe viitor)?(?: ca\\b|(?=[:,]))",
    ],
    ["minte|retin|retii|memor|noteaza", `${REMEMBER}(?= sa )`],
  ],
  preference: [
    [
      "totdeauna|mereu|fiecare data|niciodata",
      `${ALWAYS} ${DO}|${DO}(?: \\S+)? ${ALWAYS}|(?:sa )?nu (?!(?:se|e|este|am|a|au|merge|functioneaza|apare|primesc|ajunge|mai merge)\\b)(?:mai )?\\S+ niciodata|niciodata (?:sa nu|nu (?!se|am|e |a )\\w)`,
    ],
    [
      "de acum|de azi|viitor|in general|implicit|obicei",
      `(?:.{0,200}\\b)?(?:de acum (?:inainte|incolo|colo)|de azi inainte)|(?:de acum|pe viitor|in viitor|in general|implicit|de obicei),? (?:${DO}|vreau|prefer)`,
    ],
    [
      "regula|conventia|prefer ",
      "(?:ca|de) regula|regula (?:noastra|generala|e|este)|conventia (?:noastra|e|este|aici)|(?:eu )?prefer (?!varianta|prima|a doua|asta)",
    ],
    [
      "fiecare data|ori de cate|oricand|vreau sa",
      "(?:de fiecare data cand|ori de cate ori|oricand) \\w+i\\b[^,]*,|vreau sa \\S+ (?:mereu|intotdeauna)",
    ],
  ],
  historical: [
    [
      "cum ",
      `(?:asa |dupa |exact )?cum (?:ti-am|am|ne-am) (?:mai )?(?:${AGREED}|spus|zis|explicat|mentionat)(?: ${EARLIER})?`,
    ],
    [
      "stabilit|convenit|decis|hotarat|agreat|inteles",
      `(?:${EARLIER} )?(?:ne-)?am (?:mai )?(?:stabilit|convenit|decis|hotarat|agreat)(?: ${EARLIER})?(?: ca\\b)?|ne-am inteles(?: ca\\b)?`,
    ],
    [
      "discutat|vorbit|spus|zis|explicat|conform",
      `(?:am|ti-am) (?:mai )?(?:discutat|vorbit|spus|zis|explicat)(?: despre)?(?: asta)? ${EARLIER}(?: ca\\b)?|conform (?:discutiei|intelegerii|deciziei)(?: \\w+){0,3}(?=,)`,
    ],
  ],
  correction: [
    [
      "nu mai",
      "nu mai (?!(?:tin|stiu|merge|e|este|am|pot|apare|functioneaza|vad|conteaza|trebuie|porneste|are|inteleg|gasesc|vreau|primesc|imi|se|raspunde|compileaza)\\b)\\w+",
    ],
    [
      "iar|din nou|tot |inceteaza|termina|cate ori",
      "(?:iar|iarasi|din nou) (?:ai|mi-ai|folosesti|pui|faci)\\b|ai .{1,60}\\b(?:iar|din nou)\\b|tot (?:folosesti|pui|adaugi|faci|uiti)|inceteaza|termina cu|de cate ori",
    ],
    [
      "ti-am|nu,|nu a|nu f|nu n|gresit|de fapt",
      "ti-am (?:mai )?(?:spus|zis)|nu,? (?:asa|aici) (?:se|facem|folosim|nu)|(?:nu|gresit|de fapt),? (?:noi |aici |in proiectul asta )?(?:folosim|foloseste|proiectul (?:asta|acesta))",
    ],
  ],
  rhetorical: ["poti|de cate ori"],
  oneOff: ["\\b(?:linia \\d+|deocamdata|de data asta|doar acum|in fisierul asta)\\b"],
  reported: ["\\b(?:zice|spune|scrie|afiseaza|eroarea?|mesajul|textul|tradu)(?: \\S+){0,6}:(?=\\s|$)"],
  task: ["(?:acum|apoi|mersi|multumesc|poti|hai|repara|adauga|sterge|continua|de ce|cum)\\b"],
  remark: ["(?:asta|super)\\b"],
  statement: [],
  everywhere: ["(?<!nu (?:\\w+ )?)\\b(?:pentru|in|la) (?:toate proiectele|orice proiect)(?=[:,.]| ca |$)"],
  negations: ["nu", "niciodata", "fara", "evita", "loc"],
  stopWords: "si sa ca cu pe din un o este e sunt se mai mereu intotdeauna foloseste folosi folosim folosesti aici asta"
    .split(" "),
};
