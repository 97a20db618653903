// The phrases of English, as regular expressions for one sentence in lower case with no accents. An apostrophe in one
// may be missing from the sentence. To add a language, copy this file, list it in phrases.ts and give it cues.

// Where a phrase may stand. Only signals that wait for the user's say-so may stand later than the sentence's start.
const ANYWHERE = "(?:.{0,200}?\\b)?";
const ANY_CLAUSE = "(?:.{0,200}?(?:[,;:–—]| - | and| so) )?(?:please )?";
const PAUSE = "(?= ?(?:[:,.!?;–—]|- |$))";
const THAT_OR_PAUSE = `(?: that|${PAUSE})`;

// The parts of a request: "can you | remember | this | for next time".
const ASK = "(?:(?:for|in) all (?:my )?projects,? )?(?:(?:can|could|would|will) you (?:please |also )?|" +
  "i(?: want| need|'d like| would like) you to |(?:make|be) sure (?:to|you) |you (?:should|must|need to) )?";
const REMEMBER = "(?:always |permanently )?(?:rem+em*ber|remembr|rember|memori[sz]e)";
const NOT_FORGET = "(?:don't|do not|never) (?:ever )?forget";
const RULES = "(?:rules?|conventions?|things|points)";
const IT = `(?:this|that|it|these|the following)(?: (?:\\w+ )?${RULES}| one| lesson| preference)?`;
const SOME_RULES = ` (?:(?:\\d+|two|three|four|five|six|seven|eight|nine|ten|few|new) )?${RULES}\\b`;
const LATER =
  "(?:for (?:the |all |any )?(?:future|later|next|upcoming)(?: (?:session|reference|chat|conversation|work|time|task)s?)?|" +
  "for good|going forwards?|from (?:now|here) on|in (?:the )?future|permanently|forever|globally|long.term|across sessions|(?:in )?(?:later|future|next) (?:session|chat|conversation)s?|" +
  "(?:for|in|across|about) (?:this|all|all my|every) (?:project|repo|session|codebase)s?)";
// Bare "memory" is as often the computer's, so it counts only as the place that something is sent to.
const MEMORY =
  "(?:(?:(?<= to )|(?:your |project |long.term |permanent )+)memor(?:y|ies)|(?:your )?(?:lessons|learnings)|your (?:\\w+ )?notes)";
const SAVE = "(?:save|store|record|keep|log|add|put|commit|note|file|capture|write|jot)";
const A_RULE = "an? (?:new |standing |permanent |project )?(?:rule|lesson(?: learned)?|convention|preference|memory)";

/** Requests that make sense alone, and so may come before the rule or after it. */
const KEEP_IT = [
  `(?:${REMEMBER}|${NOT_FORGET}|learn(?: from)?|make a note of) ${IT}`,
  `(?:keep|bear) ${IT} in mind`,
  `(?:${SAVE}|treat|make) (?:${IT} (?:down )?(?:as )?|as )${A_RULE}`,
  `${SAVE} ${IT} (?:down )?(?:to|in|into) ${MEMORY}`,
  `(?:save|store|note|record|keep|file|persist|hold on to) (?:${IT} )?(?:away )?${LATER}(?= ?[:,?–—]| - )`,
  `(?:write|note|jot) ${IT} down(?: somewhere(?: \\w+)?)?`,
  `(?:save|add|record) an? (?:lesson|memory|rule to ${MEMORY})|update ${MEMORY}`,
].join("|");

/** "remember that bug from yesterday" points at a thing, where "remember that ids are ULIDs" states one. */
const A_THING = " (?!(?:the|an?|in|on|at|for|with|before|after|when\\w*|if|here|all|we|i|our|my)\\b)" +
  "(?:(?:\\w+ ){1,3}(?:from (?:last|before|the other|this morning)|we|you|i|where|earlier|yesterday)\\b|\\w+(?: \\w+)?[,?])";
/** Too few words for a statement, and no verb among them: "remember that flaky test". */
const A_NAME =
  "(?!.*(?:s\\b|n't|(?:ed|broke)$|\\b(?:we|i|you|are|am|have|must|should|can|will|never|always|use|go)\\b))(?: [^\\s:]+){1,4}$";
const A_QUESTION = ",? ?(?:when did|how|what|why|where) (?:do|can|is|should|we|you|i)\\b";
const A_MEMORY = " (?:\\w+ed|had|did|were|was|saw|said)\\b";

const explicit = [
  // "remember these | mistakes:". Words that say what a list is of could turn it around, so they stay in the rule.
  `${ASK}${REMEMBER} (?:these|the following)(?:${SOME_RULES})?(?!${SOME_RULES}| ${LATER}| please)(?= [^:]{1,80}:$|(?: \\w+){1,3}:)`,
  // "save this as a rule:", "remember this | so you never do it:"
  `${ASK}(?:${KEEP_IT})(?: ${LATER})?(?: please)?(?:${PAUSE}|(?= so [^:]{1,60}:)| so (?:that )?(?:you|we) .{1,60}$)`,
  // "remember for next time that", "keep in mind for later:"
  `${ASK}(?:${REMEMBER}|(?:keep|bear) in mind|(?:make|take) (?:a )?note|(?:a |worth )?not(?:e|ing)|${NOT_FORGET}) ${LATER}${THAT_OR_PAUSE}`,
  // "remember: …", "remember we …"
  `${ASK}${REMEMBER}(?= ?[:,–—](?! ?(?:when|how|what|this is|that was)\\b)|: ?when| - | (?:we|i|i'm|our|my|(?:to )?(?:always|never))\\b(?!${A_MEMORY}))`,
  `${ASK}${REMEMBER} that(?:(?!${A_THING}|${A_NAME})|(?=[^?]*\\b(?:must|should|always|never|only)\\b[^?]*$|(?: \\w+,)+ \\w+ and ))`,
  // "something to remember:", "worth remembering for the future:"
  "(?:something|(?:one|one more|a|another|two|three|a few|some) things?|(?:a |new )?rule|worth|good|important) " +
  `(?:to ${REMEMBER}|remembering|to keep in (?:mind|memory))(?: ${LATER})?(?: is)?${THAT_OR_PAUSE}`,
  `(?:add|save|commit|one) (?:to|for) ${MEMORY}${THAT_OR_PAUSE}`,
  `for (?:future reference|future sessions|your memory)(?=[:,]| (?:we|our|the)\\b)(?!${A_QUESTION})`,
  "(?:(?:new|standing|project) (?:rule|lesson)(?: for you)?|lessons? learn(?:ed|t)|note to self)(?=:)",
];

const HERE = "(?:here|in (?:this|our|my) (?:project|repo|repository|codebase|team))";

const reminder = [
  `${REMEMBER}(?= not to| to .*\\b(?:${HERE}$|(?:before|after) (?:every|each|\\w+ing)\\b|whenever))`,
  `${ASK}(?:(?:keep|bear) in mind|${NOT_FORGET}|(?:make|take|keep) a (?:mental )?note|write down)(?: that|(?= ?[:,]| we\\b| our\\b))`,
  `${REMEMBER}(?= this \\w+(?: \\w+)?:)`,
  // "remember the API is slow", but not "remember the tab is open when the page reloads"
  `${REMEMBER}(?= (?:the|this|all|\\w+s) [\\w -]{0,30}(?:\\b(?:is|are|uses?|runs?|must|lives?|needs?|has)\\b(?!.*\\b(?:so that|when|between|after)\\b)|:$))`,
  // "a tip for next time: …", with at least four words after it
  "(?!.*\\b(?:i (?:can't|cannot|don't|do not)|todo|comment|ticket|issue)\\b)[^:]{0,60}?\\b" +
  "(?:(?<!be )(?:for|in) (?:the )?(?:future(?: \\w+s| reference)?|next time|later sessions|the record)|" +
  `${REMEMBER} (?:this|it)|your (?:memory|notes)|a lesson(?: to \\w+)?|(?:for later|(?:save|store|keep) (?:it|this))(?=:))` +
  `${PAUSE}(?= ?\\S+ \\S+ \\S+ \\S)(?!${A_QUESTION})`,
];

/** After "always" or "never": any word but one that makes the sentence a remark, as in "never mind" or "always fails". */
const AN_ORDER =
  "(?!(?:mind|the|an?|on|in|at|with|again|if|or|and|true|false|null|empty|zero|undefined|happy|nice|good|same|type|" +
  "been|seen|had|heard|got|saw|knew|did|done|thought|ran|came|went|sent|made|took|found|was|were|is|has|does|have (?!to)|" +
  "gonna|get|see|receive|reach|end|seem|know|forget|wonder|hit|\\w{2,}[^e]ed|\\w{3,}ing|\\w+[^su\\W]s|\\w+ible|\\w{3,}[^p]ly)\\b)[a-z]";
const DO =
  "(?:use|prefer|write|keep|run|put|add|ask|avoid|stick|go|make|assume|answer|reply|respond|format|name|pick|choose|" +
  "don't|do not|no|never|always|be|show|explain|give|tell|check|commit|leave|update|also|include|let|follow)\\b";
const YOU_MUST =
  "(?:you (?:should|must|need to) |i(?: want|'d like| would like| need) you to |(?:make|be) sure (?:to|you) |" +
  "try to |let's |we (?:should |must )?)?";
const IN_EVERY_PROJECT = "(?:in|for|across) (?:all (?:of )?(?:my |our )?|every |any )(?:project|repo|session)s?";

const preference = [
  `(?:${ANY_CLAUSE}${YOU_MUST}|${HERE} (?:we )?)(?:(?:al+w[ya]{2}s|never(?:,? ever)?|(?:only|don't|do not) ever) ${AN_ORDER}|under no circumstances)`,
  `${DO}.*(?:, (?:always|ever|no exceptions)| at all times)$`,
  `${ANYWHERE}(?:from (?:now|here|today|this point) (?:on|forward)|henceforth|starting (?:now|today),|(?:goes|applies) (?:for|to) every(?:thing|where))`,
  "(?:going|moving) forwards?,? (?!with|to |in |and|is |one|by |a )",
  // The time first, then the order; and the other way round.
  "(?:in (?:the )?future|for (?:all )?future \\w+|by default|in general|generally|next time|unless (?:i|told) [^,]{1,30}|" +
  `(?:before|after) (?:every|each|any) [^,]{1,30}),? (?:please |i'd |i prefer|i like|i want|(?:we )?${DO})`,
  `${ANY_CLAUSE}(?:${DO}|i (?:want|like|don't like|hate)\\b).{0,200}\\b` +
  `(?:going forwards?|in (?:the )?future|as a rule|in general|you write|${IN_EVERY_PROJECT})$`,
  // "in tests, remember that…": a request after words that may limit it.
  `[^,:]{1,80}[,:] (?:please )?${REMEMBER} (?:that(?!${A_THING}|${A_NAME})|the(?:se|m):)`,
  "default to (?:using|.{1,40} (?:unless|over|whenever|for new))",
  // "whenever you add a route, …", but not "whenever you save it crashes"
  `(?:whenever|every time|each time|any ?time) you (?!.*\\b(?:it|i|the \\w+|something) (?:\\w+s|get|see)\\b(?: |$))[^,]+(?:,| ${DO})`,
  "(?:i (?:always |generally |usually |strongly |really |much )?)?prefer (?!the (?:first|second|third|last|old|new|other|previous)|this|that one|option|it\\b|yours)",
  "my (?:general )?preference is|i (?:always|never) want|i (?:generally|usually) (?:like|want)",
  "i(?:'d| would) (?:rather|prefer(?: that| if)?) you|i like (?:my|it when you)",
  "as a (?:general )?(?:rule|habit|policy|convention)|make it a (?:habit|rule)",
  "(?:general |house |team |ground )?rule(?: of thumb)?(?: here| for this \\w+)?(?::| is)",
  "(?:our|my|the|team|house|project)(?: team's)? (?:\\w+ )?(?:convention|policy|standard|style|rule)(?: here| in this \\w+)?" +
  "(?: is|:)(?! (?:broken|wrong|not|missing|off|failing))",
  `${HERE},? we (?:only |don't |do not )?(?:use|prefer|keep|write|put|name)|we (?:only|don't|do not) (?:use|allow|do) .{1,60} ${HERE}`,
];

const EARLIER =
  "(?:before|earlier|previously|already|yesterday|last (?:time|week|session|month|night|sprint)|the other day|" +
  "a while (?:back|ago)|(?:on|last) \\w+day|this morning|in (?:an?|our|the) (?:earlier|previous|last) \\w+)";
const DECIDED = "(?:agreed|decided|established|settled|concluded|ruled out)";
const DISCUSSED = `(?:${DECIDED}|discussed|talked about|went over|covered|said|chose|picked|been over|been through)`;
const WE = "(?:we|you and i)(?:'ve|'d| have| had)?(?: already| previously| both| all)?";
const SAID = "(?:said|told you|mentioned|explained)";

const historical = [
  // "as we discussed", but not "as discussed in the RFC" or "as we agreed, go ahead"
  `${ANY_CLAUSE}(?:just |same )?(?:as|like) (?:${WE} ${DISCUSSED}(?: on)?|(?:previously |already )?(?:discussed|mentioned|${DECIDED})` +
  `(?! (?:in(?! our)|by|on|at|with|above|below|here)\\b))(?: ${EARLIER})?(?!.*\\b(?:go ahead|proceed|start|continue|implement)\\b)`,
  `(?:as|like) i(?:'ve| have)? (?:already )?(?:${SAID}|asked|noted|pointed out)(?: to you)?(?: ${EARLIER})?`,
  // "we decided that", but not "summarise what we decided"
  `(?!.*\\b(?:what|whatever|if|once|until|list|summari[sz]e|recap) we\\b)${ANYWHERE}${WE} ${DECIDED}(?! nothing)(?: ${EARLIER})?(?: that)?`,
  "didn't we (?:agree|decide|say|settle)|we (?:previously|already) (?:chose|picked|said)",
  `${WE} ${DISCUSSED} (?:(?:this|that|it)(?: ${EARLIER})?${PAUSE}|.{0,40}\\b${EARLIER}(?=.{12}))`,
  `${WE} had (?:this|that) (?:discussion|conversation)`,
  `(?:${EARLIER},? (?:we|i) (?:${DISCUSSED}|${SAID})|i(?:'ve| have)? ${SAID}(?: this)? ${EARLIER})(?: that)?`,
  "(?:as )?(?:per|following|in line with|according to|based on|going by|sticking (?:with|to)|from) (?:our|what we) " +
  "(?:(?:earlier|previous|last|prior) )?(?:discussion|conversation|agreement|decision|chat|agreed|decided|discussed)[^,]{0,40}(?=,)",
  "our (?:earlier |previous )?(?:agreement|decision) (?:was|is)(?: that)?|the (?:decision|agreement|rule) we (?:made|reached|set)",
];

const NO = "(?:(?:no|nope|wrong|incorrect|not like that|again|actually|seriously)[,.!:]* )";

const correction = [
  `${ANY_CLAUSE}(?:why (?:do|are) )?you(?:(?: keep(?: on)?|'re still| are still| still) \\w+ing| (?:always|still|never) (?:forget|use|put|add|run|write))`,
  // "stop adding comments", but not "stop running the server"
  `${ANY_CLAUSE}${NO}*(?:(?:can|could|would|will) you (?:please )?)?(?:stop|quit|don't keep) ` +
  "(?!(?:running|watching|listening|working|polling|serving|everything|anything)\\b)\\w{2,}ing\\b",
  `${NO}*you(?:'ve| have|'re| are)? .{1,80}\\b(?:again|once more|same (?:thing|mistake))\\b(?! (?:if|when|after|later))`,
  "(?:once again|once more|again),? you|(?:yet|not|there you go|(?:still )?wrong|(?:don't|do not) do (?:that|this)) again\\b",
  "(?:enough|again) with the|same mistake|how (?:many times|often) (?:do|must|have|did) i",
  "for the (?:\\w+th|second|third|last) time,|(?:this is|that's) the (?:second|third|\\w+th) time",
  `${ANY_CLAUSE}(?:i(?:'ve| have)? (?:already |just )?(?:told|asked) you|i (?:already )?said (?:no|not|don't|never|to)\\b|i keep (?:telling|saying|having to))`,
  `${NO}*(?:that|this)(?:'s not| is not| isn't) (?:our |(?:how|the way|what) (?:we|this (?:repo|project|codebase)|\\w+ (?:are|is) done))`,
  `${NO}*we don't (?:use|do|put|write|commit|allow|call|import|store)`,
  `${NO}+(?:we|this (?:project|repo|codebase)|our \\w+) (?:only |always |never |don't )?(?:uses?|is|are|keeps?|puts?|runs?|has|have|go|writes?)\\b`,
  `${NO}+(?:${HERE}\\b|(?:we|our)\\b.{1,60}, (?:not|never) |(?:use|don't|do not|never) (?!(?:the|that|this|it|worry|bother|mind)\\b))`,
  "(?:we )?use \\S+(?: \\S+)?, not \\S+|(?:don't|do not) use \\S+(?: \\S+)?, use\\b",
];

// \x27 is an apostrophe that must be there, or any plural would pass for "is".
const BE = "(?: (?:is|are|am|was|were)(?:n't)?|\\x27(?:s|re)|\\bi'm)(?: not| all| both| just)?";
const I_AM = "\\b(?:i'm|i am|we're|we are)";

/** How things stand, told by a sentence's form where it has no word of time. */
const STATES = [
  // "the API is returning 500s", but not "we're using pnpm" or "the default is streaming"
  `(?:${BE}|\\bkeeps) (?!using|targeting|\\w*(?:thing|string|spring))\\w{2,}ing(?= \\w)`,
  `(?:${I_AM}|n't| not| are) (?!\\w*thing)\\w{2,}ing$`,
  `${BE} (?:still|down|broken(?! down| up| into)|offline|failing|red|flaky|stuck|away|sick|busy|behind main|` +
  "(?:up|out|full|running)$|out (?:sick|of office)|half\\w*|mid|almost|in (?:progress|review|a \\w* ?freeze)|on (?:fire|hold|call|\\w+day))\\b",
  // Of one thing, where "force pushes are blocked" is a rule.
  `(?: is|${I_AM})(?:n't| not)? (?:blocked|frozen|delayed|due|(?:done|ready|green|disabled)$)`,
  // "I'm on the login branch", but not "I'm on Windows"
  `${I_AM} (?:on (?:the(?!.* team)|main|master|develop|\\S+/|(?:\\S+ ){0,2}branch)|about to)\\b`,
  "\\b(?:(?:i|we)(?:'ve| have)? (?:just|already)|ha(?:s|ve)(?:n't| not)|didn't|yet$|uncommitted changes|(?:pr|issue|ticket) #?\\d+)\\b",
  // A fault, with nothing after it to say where it always shows.
  "\\b(?:do(?:es)?(?:n't| not) (?:work|build|start|load|compile|pass)|fail(?:s|ed)?|crash(?:es|ed)|broke|expired)$",
].join("|");
/** Earlier in a sentence, these make a state the condition or the aim of a rule: "if CI is red", "code that is failing". */
const SUPPOSED =
  "\\b(?:if|when|whenever|while|unless|until|once|(?:that|which)(?= is| are| has| fail| keeps)|sure|ensure|^check|must|should|never|always)\\b";

const TASK =
  "(?:fix|implement|add|create|build|delete|remove|rename|refactor|change|update|make(?! sure)|write|load|parse|show|find)";

export type Language = typeof en;

export const en = {
  /**
   * Each must open the sentence. What follows an explicit one is the rule or, if nothing does, what came before it.
   * The rest only propose: a reminder may be for the task in hand, and a historical phrase recalls an agreement.
   */
  signals: { explicit, reminder, preference, historical, correction },
  /** Words that may come first without changing what a sentence is. */
  filler:
    "please|pls|plz|ok(?:ay)?|also|and|so|oh|ah|hm+|um+|hey|hi|btw|by the way|claude|thanks|great|cool|yes|yeah|well|alright|ugh|" +
    "fyi|but|now|anyway|finally|(?:one (?:more|last) thing|important|good|wait)(?=[,:]| [–—-] )|just(?! so| as| like)|" +
    "(?:actually|wait|no(?=,))(?=,? (?:please )?(?:rem|memor|keep|save|note|don't forget|always|from now))",
  /** Opens a question that is really a request or a reproach. Any other question teaches nothing. */
  rhetorical:
    "(?:can|could|would|will) you|how (?:many times|often)|why (?:do|are) you|didn't we|remember (?:when|how) we|" +
    "(?:please )?remember(?:(?: this)?:|.*, ok(?:ay)?\\?$)",
  /** Opens a sentence that turns from a rule to the work in hand. */
  turn: `(?:(?:now|anyway),? (?:please )?(?:${TASK}|${DO}|back|on to|let's|can you)|thanks|thank you|ok(?:ay)?$|` +
    "(?:can|could|would|will) you|let's|go ahead|continue$|carry on)\\b",
  /** Opens what may be a task, or more of a rule… */
  task: `(?:now|next|anyway|ok(?:ay)?|continue|${TASK}|(?:run|check|start|deploy|open|look at) the)\\b`,
  /** …unless this stands anywhere in the sentence. */
  lasting:
    "\\b(?:always|never|not|don't|no|only|except|unless|instead|every|each|any|all|whenever|when|if|before|after|these|those|them)\\b",
  /** Ends a sentence with an order to write the rule down somewhere else. */
  writeDown:
    "(?:^|,? (?:and|then|also) )(?:then |also |please )?(?:put|add|write|save|note|record) (?:that|this|it) (?:down )?(?:in|to|into) (?:the |your )?(?:\\S+\\.md|readme|memory|docs)\\b",
  /** Opens a sentence that refers back, and so cannot start a rule. */
  remark:
    "(?:that|this (?:works|worked|is (?:great|good|it))|it|great|perfect|nice|good|yes|exactly|you|(?:don't|never) do (?:that|this|it)(?: again)?$)\\b",
  /** A whole sentence that only answers, or tells what has happened. */
  chat:
    "(?:thanks|ok|okay|great|yes|no|nope|wrong|sorry|hi|hello|cool|lgtm|done|(?:looks|sounds|all) \\w+|(?:\\w+ ){1,3}\\w+ed(?: again)?)$",
  /** Anywhere: says where or when something holds. */
  limiting: "\\b(?:only|except|unless|if|when|in|for|on|under|about|these|those|differ\\w*|appl(?:y|ies))\\b",
  /** Anywhere in a rule: needs an earlier sentence to be understood. */
  refersBack: "^(?:it|its|they|their)\\b|\\b(?:there(?! is| are|'s)|in (?:it|them|that|those))\\b",
  /** Anywhere: a fix for one place or one time. */
  oneOff:
    "\\b(?:typo|misspel\\w+|lines? \\d+|for now|this (?:one )?time|just (?:this|here|once)|for today|temporarily|" +
    "(?:in|for|on) (?:this|that) (?:one|file|function|line|case|test|page|component|pr|commit|task)|" +
    "(?:missing|wrong) import|forgot (?:the|an|to) import|\\d+\\w*,? (?:not|instead of) \\d+\\w*)\\b",
  /** Anywhere: how things are at present. */
  moment:
    "\\b(?:(?<!from )(?:today|tonight|tomorrow|yesterday)|right now|just now|on (?:vacation|holiday|leave)|currently|at (?:the moment|present)|atm|for the (?:moment|time being)|" +
    "(?:this|next) (?:morning|afternoon|evening|week|weekend|sprint|month)|(?:this|the current) (?:session|conversation|chat)|" +
    "(?:until|till) (?:\\w+day|noon|\\d|further|next|the end)\\w*|for the (?:next|rest of)|in the middle of)\\b|" +
    `(?:${STATES})(?<!${SUPPOSED}.{1,80})`,
  /** Anywhere: introduces someone else's words. */
  reported:
    "\\b(?:says?|said|reads|prints?|printed|shows?|wrote|writes|output|log|error|warning|hint|readme|docs?|message|comment|" +
    "email|text|this|these|following|translate|summari[sz]e|proofread|rewrite|review)(?: \\S+){0,6}:(?=\\s|$)",
  /** Anywhere: the rule is for all projects… */
  everywhere:
    "(?<!(?:not|n't|never)(?: \\w+)? )\\b(?:for|in|across|to) (?:all (?:of )?(?:my |our )?|every )(?:project|repo)s?" +
    "(?=[:,.)]| that | (?:always|never|use|we|i) |$)|^remember (?:this )?globally",
  /** …unless this shows that they are the parts of this one. */
  local:
    "\\b(?:here|mono-?repo|workspace|solution|our (?!projects|repos)\\w+|(?:this|the) (?:repo|repository|codebase|project|folder|org\\w*))\\b",
};
