import type { Language } from "./language.ts";

/** Lets a phrase stand anywhere in the sentence. Only signals that wait for the user's say-so use it. */
const ANY = "(?:.{0,200}?\\b)?";
/** Lets a phrase open any clause. */
const CLAUSE = "(?:.{0,200}?(?:[,;:–—]| - | and| so) )?(?:please )?";
const REMEMBER = "(?:rem+em*ber|remembr|rember|memori[sz]e)";
const ASK = "(?:(?:for|in) all (?:my )?projects,? )?" +
  "(?:(?:can|could|would|will) you (?:please |also )?|i(?: want| need|'d like| would like) you to |" +
  "(?:make|be) sure (?:to|you) |you (?:should|must|need to) )?";
const LATER =
  "(?:for (?:the |all |any )?(?:future|later|next|upcoming)(?: (?:sessions?|reference|chats?|conversations?|work|" +
  "time|tasks?))?|for good|going forwards?|from (?:now|here) on|in (?:the )?future|permanently|forever|globally|long.term|" +
  "across sessions|(?:for|in|across|about) (?:this|all|all my|every) (?:project|repo|session|codebase)s?)";
const IT = "(?:this|that|it|these|the following)(?: one| rules?| lesson| convention| preference| things)?";
const PAUSE = "(?= ?(?:[:,.!?;–—]|- |$))";
// Bare "memory" is as often the computer's, so it counts only as the place that something is sent to.
const MEMORY =
  "(?:(?:(?<= to )|(?:your |project |long.term )+)(?:memory|memories)|(?:your )?(?:lessons|learnings)|your (?:\\w+ )?notes)";
const KEEP = [
  `(?:${REMEMBER}|(?:don't|do not|never) (?:ever )?forget|learn(?: from)?) ${IT}`,
  `(?:keep|bear) ${IT} in mind`,
  `(?:save|store|record|keep|log|add|note|file|capture|treat|make|jot|write) (?:${IT} (?:down )?(?:as )?|as )an? ` +
  "(?:new |standing |permanent |project )?(?:rule|lesson(?: learned)?|convention|preference|memory)",
  `(?:save|add|record) an? (?:lesson|memory|rule to ${MEMORY})`,
  `update ${MEMORY}|make a note of ${IT}`,
  `(?:save|store|add|put|commit|write|keep) ${IT} (?:down )?(?:to|in|into) ${MEMORY}`,
  `(?:save|store|note|record|keep|file|hold on to) ${IT} (?:away )?${LATER}(?= ?[:,?–—])`,
  `(?:write|note|jot) ${IT} down(?: somewhere(?: \\w+)?)?`,
].join("|");
// After "always" or "never", a word that shows the sentence to be a remark and not an order.
const VERB =
  "(?!(?:mind|the|an?|on|in|at|with|again|been|seen|had|heard|got|saw|knew|did|done|thought|ran|was|were|is|has|" +
  "does|true|false|null|happy|nice|good|same|type|gonna|get|see|receive|reach|end|seem|know|forget|wonder|hit|if|or|and|" +
  "have (?!to)|\\w{2,}[^e]ed|\\w{3,}ing|\\w+[^su\\W]s|\\w+ible|\\w{3,}[^p]ly|empty|zero|undefined|came|went|sent|made|took|found)\\b)[a-z]";
const DO =
  "(?:use|prefer|write|keep|run|put|add|ask|avoid|stick|go|make|assume|answer|reply|respond|format|name|pick|choose|" +
  "don't|do not|no|never|always|be|show|explain|give|tell|check|commit|leave|update|also|include|let|follow)";
const EARLIER =
  "(?:before|earlier|previously|already|yesterday|last (?:time|week|session|month|night|sprint)|the other day|" +
  "a while (?:back|ago)|(?:on|last) \\w+day|this morning|in (?:an?|our|the) (?:earlier|previous|last) \\w+)";
const DECIDED = "(?:agreed|decided|established|settled|concluded|ruled out)";
const AGREED = `(?:${DECIDED}|discussed|talked about|went over|covered|said|chose|picked|been over|been through)`;
const WE = "(?:we|you and i)(?:'ve|'d| have| had)?(?: already| previously| both| all)?";
const HERE = "(?:here|in (?:this|our|my) (?:project|repo|repository|codebase|team))";
const NO = "(?:(?:no|nope|wrong|incorrect|not like that|again|actually|seriously)[,.!:]* )";

const REM_CUES = "reme|remm|rember|memori";
const KEEP_CUES =
  `${REM_CUES}|memor|forget|learn|in mind|rule|lesson|convention|preference|note|down|this for|that for|it for|away`;
const PAST_CUES =
  "agreed|decided|establish|settled|concluded|ruled out|discuss|talked|went over|covered|said|chose|picked|been ";
const NO_CUES = "no |no,|no:|no.|no!|nope|wrong|incorrect|not like|again|actually|seriously";

export const en: Language = {
  fillers: [
    "please|pls|plz|ok(?:ay)?|also|and|so|oh|hey|btw|by the way|claude|one more thing(?=[,:])|important(?=[:,])|just(?! so| as| like)|thanks|great|yes|ugh|fyi|but|now",
  ],
  explicit: [
    [KEEP_CUES, `${ASK}(?:${KEEP})(?: ${LATER})?(?: please)?(?:${PAUSE}| so [^:]{1,60}(?=:))`],
    [REM_CUES, `${ASK}(?:always )?${REMEMBER} ${LATER}(?: that|${PAUSE})`],
    [
      REM_CUES,
      `${ASK}(?:always )?${REMEMBER}(?= ?[:,–—](?! ?(?:when|how|what|this is|that was)\\b)| - | (?:we|i|i'm|our|my|always|never|to (?:always|never))\\b(?! (?:\\w+ed|had|did|were|was|saw|said)\\b))`,
    ],
    // "remember that bug from yesterday" points at a thing; "remember that ids are ULIDs" states one.
    [
      REM_CUES,
      `${ASK}(?:always )?${REMEMBER} that(?! (?!(?:the|an?|in|on|for|when\\w*|if|here|all|we|i|our|my)\\b)(?:\\w+ ){1,3}(?:from (?:last|before|the other|this morning)|we|you|i|where|earlier|yesterday)\\b| \\w+(?: \\w+)?[,?])`,
    ],
    [
      "eme|emm|rember|memori|keep in",
      `(?:something|(?:one |one more |a |another )thing|(?:a |new )?rule|worth|good|important) (?:to ${REMEMBER}|remembering|to keep in (?:mind|memory))(?: ${LATER})?(?: is)?(?: that|${PAUSE})`,
    ],
    ["memor|lessons|learnings|notes", `(?:add|save|commit|one) (?:to|for) ${MEMORY}(?: that|${PAUSE})`],
    [
      "in mind|note|noting|forget",
      `${ASK}(?:keep in mind|bear in mind|(?:make|take) (?:a )?note|(?:a |worth )?not(?:e|ing)|(?:don't|do not) forget) ${LATER}(?: that|${PAUSE})`,
    ],
    ["for future|your memory", "for (?:future reference|future sessions|your memory)(?=[:,]| (?:we|our|the)\\b)"],
    [
      "rule|lesson|note to",
      "(?:(?:new|standing|project) (?:rule|lesson)(?: for you)?|lessons? learn(?:ed|t)|note to self)(?=:)",
    ],
  ],
  explicitAfter: [
    [KEEP_CUES, `${ASK}(?:${KEEP})(?: ${LATER})?`],
    ["worth", `worth remembering(?: ${LATER})?`],
  ],
  reminder: [
    [REM_CUES, `${REMEMBER}(?= to .*\\b(?:${HERE}$|(?:before|after) (?:every|each|\\w+ing)\\b|whenever))`],
    [
      "in mind|forget|note|write down",
      `${ASK}(?:keep in mind|bear in mind|(?:don't|do not|never) (?:ever )?forget|(?:make|take|keep) a (?:mental )?note|write down)(?: that|(?= ?[:,]| we\\b| our\\b))`,
    ],
    [
      REM_CUES,
      `${REMEMBER}(?= not to| (?:the|this|all|\\w+s) [\\w -]{0,30}\\b(?:is|are|uses?|runs?|must|lives?|needs?|has)\\b(?!.*\\b(?:so that|when|between|after)\\b))`,
    ],
    [
      "future|next time|later|record|emem|rember|memor|notes|lesson|this:|it:",
      `(?!.*\\b(?:i (?:can't|cannot|don't|do not)|todo|comment|ticket|issue)\\b)[^:]{0,60}?\\b(?:(?:for|in) (?:the )?(?:future(?: \\w+s| reference)?|next time|later sessions|the record)|${REMEMBER} (?:this|it)|your (?:memory|notes)|(?:a|as a) lesson(?: to \\w+)?|for later(?=:)|(?:save|store|keep) (?:it|this)(?=:))${PAUSE}(?= ?\\S+ \\S+ \\S+ \\S)`,
    ],
  ],
  preference: [
    [
      "alw|allways|never|only ever",
      `(?:${CLAUSE}(?:you (?:should|must|need to) |i(?: want|'d like| would like| need) you to |(?:make|be) sure (?:to|you) |try to |let's |we (?:should |must )?)?|${HERE} (?:we )?)(?:always|alw[ya]{2}s|allways|never(?:,? ever)?|only ever) ${VERB}`,
    ],
    [
      "ever|circumstances|always|exceptions|all times",
      `${CLAUSE}(?:(?:don't|do not) ever ${VERB}|under no circumstances)|${DO}\\b.*(?:, (?:always|ever|no exceptions)| at all times)$`,
    ],
    [
      "from now|from here|from today|from this point|henceforth|starting|every",
      `${ANY}(?:from (?:now|here|today|this point) (?:on|forward)|henceforth|starting (?:now|today),|(?:goes|applies) (?:for|to) every(?:thing|where))`,
    ],
    [
      "forward|future",
      `(?:going|moving) forwards?,? (?!with|to |in |and|is |one|by |a )|(?:in (?:the )?future|for (?:all )?future \\w+),? (?:please |i'd |i want|${DO}\\b)`,
    ],
    [
      "forward|future|rule|general|you write|projects|repos|sessions|every |any ",
      `${CLAUSE}(?:${DO}|i (?:want|like|don't like|hate))\\b.{0,200}\\b(?:going forwards?|in (?:the )?future|as a rule|in general|you write|(?:in|for|across) (?:all (?:of )?(?:my |our )?|every |any )(?:projects?|repos?|sessions?))$`,
    ],
    [
      "default|general|next time|unless|before e|before any|after e|after any",
      `(?:by default|in general|generally|next time|unless (?:i|told) [^,]{1,30}|(?:before|after) (?:every|each|any) [^,]{1,30}),? (?:please |i prefer|i like|i want|(?:we )?${DO}\\b)|default to (?:using|.{1,40} (?:unless|over|whenever|for new))`,
    ],
    [
      "rule|habit|policy|convention",
      "as a (?:general )?(?:rule|habit|policy|convention)|(?:general |house |team |ground )?rule(?: of thumb)?(?: here| for this \\w+)?(?::| is)|make it a (?:habit|rule)",
    ],
    [
      "whenever|time you",
      `(?:whenever|every time|each time|any ?time) you (?!.*\\b(?:it|i|the \\w+|something) (?:\\w+s|get|see)\\b(?: |$))[^,]+(?:,| ${DO}\\b)`,
    ],
    [
      "prefer",
      `(?:i (?:always |generally |usually |strongly |really |much )?)?prefer (?!the (?:first|second|third|last|old|new|other|previous)|this|that one|option|it\\b|yours)|my (?:general )?preference is`,
    ],
    [
      "i always|i never|generally|usually|rather|prefer|i like",
      "i (?:always|never) want|i (?:generally|usually) (?:like|want)|i(?:'d| would) (?:rather|prefer(?: that| if)?) you|i like (?:my|it when you)",
    ],
    [
      "convention|policy|standard|style|rule",
      "(?:our|my|the|team|house|project)(?: team's)? (?:\\w+ )?(?:convention|policy|standard|style|rule)(?: here| in this \\w+)?(?: is|:)(?! (?:broken|wrong|not|missing|off|failing))",
    ],
    [
      "we use|we prefer|we keep|we write|we put|we name|we only|we don't|we do not",
      `${HERE},? we (?:only |don't |do not )?(?:use|prefer|keep|write|put|name)|we (?:only|don't|do not) (?:use|allow|do) .{1,60} ${HERE}`,
    ],
  ],
  historical: [
    [
      `${PAST_CUES}|mentioned`,
      `${CLAUSE}(?:just |same )?(?:as|like) (?:${WE} ${AGREED}(?: on)?|(?:previously |already )?(?:discussed|mentioned|${DECIDED})(?! (?:in(?! our)|by|on|at|with|above|below|here)\\b))(?: ${EARLIER})?(?!.*\\b(?:go ahead|proceed|start|continue|implement)\\b)`,
    ],
    [
      "said|told|mentioned|explained|asked|noted|pointed",
      `(?:as|like) i(?:'ve| have)? (?:already )?(?:said|told you|mentioned|explained|asked|noted|pointed out)(?: to you)?(?: ${EARLIER})?`,
    ],
    [
      "agree|decide|establish|settle|conclude|ruled out|didn't we",
      `(?!.*\\b(?:what|whatever|if|once|until|list|summari[sz]e|recap) we\\b)${ANY}${WE} ${DECIDED}(?! nothing)(?: ${EARLIER})?(?: that)?|didn't we (?:agree|decide|say|settle)`,
    ],
    [
      PAST_CUES,
      `${WE} ${AGREED} (?:this|that|it)(?: ${EARLIER})?${PAUSE}|${WE} ${AGREED} .{0,40}\\b${EARLIER}(?=.{12})`,
    ],
    [
      `${PAST_CUES}|told|mentioned|explained`,
      `(?:${EARLIER},? (?:we|i) (?:${AGREED}|told you|mentioned|explained)|i(?:'ve| have)? (?:said|told you|mentioned|explained)(?: this)? ${EARLIER})(?: that)?`,
    ],
    [
      "discuss|conversation|agree|decision|decided|chat",
      "(?:as )?(?:per|following|in line with|according to|based on|going by|sticking (?:with|to)|from) (?:our|what we) (?:(?:earlier|previous|last|prior) )?(?:discussion|conversation|agreement|decision|chat|agreed|decided|discussed)[^,]{0,40}(?=,)",
    ],
    [
      "agreement|decision|rule we",
      "our (?:earlier |previous )?(?:agreement|decision) (?:was|is)(?: that)?|the (?:decision|agreement|rule) we (?:made|reached|set)",
    ],
    [
      "had th|previously|already",
      "we(?:'ve| have)? (?:already )?had (?:this|that) (?:discussion|conversation)|we (?:previously|already) (?:chose|picked|said)",
    ],
  ],
  correction: [
    [
      "you keep|still|you always|you never",
      `${CLAUSE}(?:why (?:do|are) )?you(?:(?: keep(?: on)?|'re still| are still| still) \\w+ing| (?:always|still|never) (?:forget|use|put|add|run|write))`,
    ],
    [
      "stop|quit|don't keep|with the",
      `${CLAUSE}${NO}*(?:(?:can|could|would|will) you (?:please )?)?(?:stop|quit|don't keep) (?!(?:running|watching|listening|working|polling|serving|everything|anything)\\b)\\w{2,}ing\\b|(?:enough|again) with the`,
    ],
    [
      "again|once more|same ",
      `${NO}*you(?:'ve| have|'re| are)? .{1,80}\\b(?:again|once more|same (?:thing|mistake))\\b(?! (?:if|when|after|later))|(?:once again|once more|again),? you|yet again|there you go again`,
    ],
    [
      "again|same mistake|how many|how often| time",
      "(?:still )?wrong again|same mistake|not again\\b|how (?:many times|often) (?:do|must|have|did) i|for the (?:\\w+th|second|third|last) time,|(?:this is|that's) the (?:second|third|\\w+th) time|(?:don't|do not) do (?:that|this) again",
    ],
    [
      "told|asked|said|i keep",
      `${CLAUSE}(?:i(?:'ve| have)? (?:already |just )?(?:told|asked) you|i (?:already )?said (?:no|not|don't|never|to)\\b|i keep (?:telling|saying|having to))`,
    ],
    [
      "not |isn't|we don't",
      `${NO}*(?:(?:that|this)(?:'s not| is not| isn't) (?:our |(?:how|the way|what) (?:we|this (?:repo|project|codebase)|\\w+ (?:are|is) done))|we don't (?:use|do|put|write|commit|allow|call|import|store))`,
    ],
    [
      NO_CUES,
      `${NO}+(?:we|this (?:project|repo|codebase)|our \\w+) (?:only |always |never |don't )?(?:uses?|is|are|keeps?|puts?|runs?|has|have|go|writes?)\\b`,
    ],
    [NO_CUES, `${NO}+(?:${HERE}\\b|(?:we|our)\\b.{1,60}, (?:not|never) )`],
    [
      "use |don't|do not|never",
      `${NO}+(?:use|don't|do not|never) (?!(?:the|that|this|it|worry|bother|mind)\\b)|(?:we )?use \\S+(?: \\S+)?, not \\S+|(?:don't|do not) use \\S+(?: \\S+)?, use\\b`,
    ],
  ],
  rhetorical: [
    "(?:can|could|would|will) you|how (?:many times|often)|why (?:do|are) you|didn't we|remember (?:when|how) we",
  ],
  oneOff: [
    "\\b(?:typo|misspel\\w+|lines? \\d+|for now|this (?:one )?time|just (?:this|here|once)|for today|temporarily)\\b",
    "\\b(?:in|for|on) (?:this|that) (?:one|file|function|line|case|test|page|component|pr|commit|task)\\b",
    "\\b(?:missing|wrong) import\\b|\\bforgot (?:the|an|to) import\\b|\\b\\d+\\w*,? (?:not|instead of) \\d+",
  ],
  reported: [
    "\\b(?:says?|said|reads|prints?|printed|shows?|wrote|writes|output|log|error|warning|hint|readme|docs?|message|comment|email|text|this|these|following|translate|summari[sz]e|proofread|rewrite|review)(?: \\S+){0,6}:(?=\\s|$)",
  ],
  task: [
    "(?:now|then|next|anyway|ok(?:ay)?|thanks|thank you|can you|could you|let's|go ahead|continue|carry on|what|why|how)\\b",
    "(?:fix|implement|add|create|build|delete|remove|rename|refactor|change|update|make (?!sure)|write|load|parse|show|find)\\b",
  ],
  remark: ["(?:that|this (?:works|worked|is (?:great|good|it))|it|great|perfect|nice|good|yes|exactly|you)\\b"],
  statement: ["s\\b|n't|\\b(?:we|i|you|are|am|have|must|should|can|will|never|always|use|go)\\b"],
  everywhere: [
    "(?<!(?:not|n't|never)(?: \\w+)? )\\b(?:for|in|across|to) (?:all (?:of )?(?:my |our )?|every )(?:projects?|repos?)(?=[:,.]| that | (?:always|never|use|we|i) |$)",
    "^remember (?:this )?globally",
  ],
  negations:
    "never not no dont avoid stop quit without instead rather over mustnt shouldnt cant cannot doesnt isnt arent".split(
      " ",
    ),
  stopWords:
    ("a an the of in on at for and or is are be it its this that we i you our my your should must always ever do " +
      "does use uses using used please here than with again project repo all any as so just keep still prefer im youre")
      .split(" "),
};
