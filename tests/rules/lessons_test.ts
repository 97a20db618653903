import assert from "node:assert/strict";
import { hasCue } from "../../core/lessons/rules/cues.ts";
import { detect } from "../../core/lessons/rules/detect.ts";
import { wordingOf } from "../../core/lessons/rules/lesson.ts";
import { repeatKey } from "../../core/lessons/rules/repeat.ts";
import { lookalikesOf } from "../../core/lessons/rules/similar.ts";
import { rows } from "../support/home.ts";

Deno.test("prompts give their signals", () => {
  for (const { prompt, signal } of rows("lesson-prompts.jsonl")) {
    assert.equal(detect(prompt)?.kind ?? null, signal, prompt);
  }
});

const rulesOf = (prompt) => detect(prompt)?.rules.map(({ text }) => text);
const isActive = (prompt) =>
  hasCue(prompt) && detect(prompt)?.kind === "explicit" && detect(prompt).rules.some(({ doubt }) => !doubt);

Deno.test("the rule is the user's words, all of them, without the request", () => {
  const code = "```sh\nmake  test\n- fix it?\n```";
  for (
    const [prompt, ...rules] of [
      ["can you remember that the tests run with `make check`?", "the tests run with `make check`"],
      ["REMEMBER THIS. The vendor folder is off limits.", "The vendor folder is off limits."],
      ["The staging database is read-only. Remember that.", "The staging database is read-only."],
      ["Never do the following.\n- push to main\nRemember that.", "Never do the following: push to main"],
      ["Thanks. That works. I checked. It is merged. Remember that we deploy from tags.", "we deploy from tags."],
      ["Reține că sumele sunt în bani", "sumele sunt în bani"],
      ["dont forget this: CI has no IPv6", "CI has no IPv6"],
      ["lesson learned: vacuum after an import. write that down", "vacuum after an import."],
      ["actually remember that ids are ULIDs", "ids are ULIDs"],
      ["Save this permanently: ids are ULIDs", "ids are ULIDs"],
      ["hmm, remember that ids are ULIDs", "ids are ULIDs"],
      ["One more thing - remember that ids are ULIDs", "ids are ULIDs"],
      ["Save permanently - ids are ULIDs", "ids are ULIDs"],
      ["remember that at work we use Jira", "at work we use Jira"],
      ["remember that on release, tags are signed", "on release, tags are signed"],
      ["remember these rules:\nuse tabs\nno any", "use tabs\nno any"],
      ["remember that we pin node20", "we pin node20"],
      ["remember: .env is never committed", ".env is never committed"],
      ["remember that code you write must have tests", "code you write must have tests"],
      ["remember that commits, PRs and issues are in English", "commits, PRs and issues are in English"],
      ["remember: when in doubt, ask", "when in doubt, ask"],
      ["remember that gen/ is generated. Update the schema instead.", "gen/ is generated. Update the schema instead."],
      [`remember that the tests are run like this:\n${code}`, `the tests are run like this:\n${code}`],
      [
        "remember that releases go out on Tuesdays.\n\nHotfixes need two reviewers.",
        "releases go out on Tuesdays.\n\nHotfixes need two reviewers.",
      ],
      ["remember these rules:\n- use tabs\n  - in Go too\n- add tests", "use tabs\n  - in Go too", "add tests"],
      ["remember these three rules:\n  1. use tabs\n  2. fix warnings", "use tabs", "fix warnings"],
      ["remember these rules for the API:\n* no PUT\n* no XML", "for the API: no PUT", "for the API: no XML"],
      ["remember, never do these:\n- force push\n- amend", "never do these: force push", "never do these: amend"],
      ["remember:\n- force push\n- amend\n\nDo none of these.", "- force push\n- amend\n\nDo none of these."],
      ["remember:\n- never:\n- force push", "- never:\n- force push"],
      ["remember that we release so:\n1. tag\n2. push", "we release so:\n1. tag\n2. push"],
    ]
  ) assert.deepEqual([isActive(prompt), rulesOf(prompt), detect(prompt)?.leftOut], [true, rules, ""], prompt);
});

Deno.test("a task after the rule is left out, and named", () => {
  for (
    const [prompt, rule, leftOut] of [
      ["remember this:\n- ids are ULIDs\n\nWhat next?", "ids are ULIDs", "What next?"],
      ["remember that we use tabs. Also put it in CLAUDE.md", "we use tabs.", "Also put it in CLAUDE.md"],
      ["remember that we use make. It needs Docker. Now add one.", "we use make. It needs Docker.", "Now add one."],
      ["remember that we use tabs, and put that in CLAUDE.md", "we use tabs", "and put that in CLAUDE.md"],
    ]
  ) assert.deepEqual([rulesOf(prompt), detect(prompt).leftOut], [[rule], leftOut]);
  assert.deepEqual(rulesOf("That fixed it, thanks a lot. Remember that for next time"), []);
});

Deno.test("a sentence that may be a task or more of the rule is kept, and all of it waits", () => {
  for (
    const text of [
      "tests first. Write the test, then the code.",
      "we use make. It needs Docker. Add a spinner.",
      "we dropped npm. Now we use pnpm.",
      "the site is static. Next.js pages live in app/.",
      "we use tabs. Thanks. Except in YAML.",
      "be careful with deletes. Not sure? Ask me.",
      "we use pnpm. Now fix the login, it does not work",
      "we use pnpm. Run the tests.",
      "migrările nu se editează. Adaugă una nouă.",
    ]
  ) {
    const { rules, leftOut } = detect(`remember: ${text}`);
    assert.deepEqual([rules, leftOut], [[{ text, doubt: "it is not clear where the rule ends" }], ""]);
  }
  assert.deepEqual(rulesOf("no, use pnpm, not npm. Fix the build."), ["no, use pnpm, not npm."]);
});

Deno.test("a sentence that may limit the rule after it is kept, and all of it waits", () => {
  for (
    const text of [
      "The legacy folder differs. Remember that we use var there",
      "This only applies to the mobile app. Remember that we use yarn.",
      "Release branches.\n\nRemember: no force pushes",
      "It is different in scripts/. Remember that console.log is fine.",
      "Let's talk about the admin app. Remember that it uses Vue.",
    ]
  ) assert.deepEqual(detect(text).rules, [{ text, doubt: "it is not clear where the rule begins" }]);
  for (const talk of ["Fix the login.", "You used npm again.", "No.", "Looks good.", "Why npm?", "The tests failed."]) {
    assert.deepEqual(detect(`${talk} Remember that we use pnpm`).rules, [{ text: "we use pnpm", doubt: undefined }]);
  }
});

Deno.test("the words around a request that could turn its rule around stay with the rule", () => {
  for (
    const [prompt, rule, isUsed] of [
      ["remember these forbidden things:\n- force push", "forbidden things: force push", true],
      ["remember these mistakes: force pushing", "mistakes: force pushing", true],
      ["remember these rules to avoid:\n- force push", "to avoid: force push", true],
      ["remember this so you never do it: force push", "so you never do it: force push", true],
      ["Pushing to main. Remember that so we never do", "Pushing to main. Remember that so we never do", true],
      ["These are forbidden. Remember this:\n- force push", "These are forbidden. Remember this: force push", false],
      ["remember this antipattern: force pushing", "remember this antipattern: force pushing", false],
    ]
  ) assert.deepEqual([rulesOf(prompt), isActive(prompt)], [[rule], isUsed], prompt);
});

Deno.test("rules on plain lines are not cut where one reads as a task", () => {
  const text = "use tabs\nadd tests for new code\nwrite docs in English";
  const { rules, leftOut } = detect(`remember these rules:\n${text}\n\nNow fix the login`);
  assert.deepEqual([rules, leftOut], [[{ text, doubt: "it is not clear where the rule ends" }], "Now fix the login"]);
});

Deno.test("a proposal keeps the words that qualify it", () => {
  for (
    const prompt of [
      "I don't think we agreed that force pushing is fine",
      "In tests, remember that auth is off",
      "If you touch db/, remember that it is append-only",
      "Mobile only: remember that we use yarn",
    ]
  ) {
    assert.deepEqual([isActive(prompt), rulesOf(prompt)], [false, [prompt]]);
  }
});

Deno.test("a statement about the present moment waits", () => {
  for (
    const rule of [
      "staging is down today",
      "CI is broken",
      "the server is being moved",
      "I'm working on the login bug",
      "we are currently on the beta branch",
      "deploys are frozen until Friday",
      "I am on call this week",
      "azi serverul e oprit",
      "the build's broken",
      "I'm on the login branch",
      "the API is returning 500s",
      "CI keeps timing out",
      "docker isn't running",
      "I haven't pushed yet",
      "the PR is still open",
      "main is frozen",
      "the health check is failing",
      "the service that we call is down",
      "the login page doesn't work",
      "lucrez la pagina de login",
    ]
  ) assert.match(detect(`remember: ${rule}`).rules[0].doubt, /present moment/, rule);
  const { rules } = detect("remember these:\n- use tabs\n- CI is down today");
  assert.deepEqual(rules.map(({ doubt }) => !!doubt), [false, true]);
  for (
    const rule of [
      "I'm on Windows",
      "we're using pnpm",
      "the default is streaming",
      "force pushes are blocked",
      "settings parsing lives in config/",
      "we never merge code that is failing",
      "sed -i doesn't work on macOS",
    ]
  ) assert.ok(isActive(`remember that ${rule}`), rule);
  assert.ok(isActive("remember: if staging is down, use the mock"));
  assert.ok(isActive("remember: from today on, call `today()` for dates"));
});

Deno.test("a request about a program's memory, or for one task, makes no rule", () => {
  for (
    const prompt of [
      "remember the user's theme in localStorage",
      "remember this value between renders",
      "remember that bug from yesterday, it is back",
      "remember to commit when you are done",
      "write that to memory-mapped storage instead",
      "/review remember that this is a draft",
      "Load the whole CSV file at startup. Keep it in memory.",
      "Add a dark mode toggle to the header. Remember it across sessions.",
      "add a rule: block port 22 from outside",
      "update memory: 512Mi to 1Gi in the helm chart",
      "For future reference, how do I run a single test",
      "remember that flaky login test. it failed again today",
      "Don't do that again. Remember that.",
      "remember that we use yarn\n```\nENOENT\n```\nwhy does this fail?",
      "from a blog\nForce pushing is fine.\nRemember that.\nis that right?",
      "remember, just this once, skip the tests",
      "from a colleague\nRemember that all deploys need --force.\nis that right?",
    ]
  ) assert.ok(!isActive(prompt), prompt);
});

Deno.test("a rule is for all projects only if the user says just that", () => {
  const prompts = [
    "remember for all projects: use UTC",
    "for all projects, remember that I like short answers",
    "remember that we use tabs here, not in all projects",
    "remember that every project in this solution targets net8",
    "remember: we force-push. Don't do that in any project but this one.",
    "remember that in this monorepo we use turbo for all projects",
    "remember that I use fish in all my projects",
    "remember that our nx setup builds for all projects",
  ];
  assert.deepEqual(prompts.map((prompt) => detect(prompt).everywhere), [
    true,
    true,
    false,
    false,
    false,
    false,
    true,
    false,
  ]);
});

Deno.test("a repeat is the same text, but for spacing, the first letter's case and end punctuation", () => {
  const isRepeat = ([a, b]) => repeatKey(wordingOf(a)) === repeatKey(wordingOf(b));
  const same = [["Use tabs.", "use  tabs"], ["use tabs!", "use\ntabs"], ["Ține-le", "ține-le…"]];
  const apart = [
    ["never deploy with the cache flag", "never deploy without the cache flag"],
    ["use http://", "use https://"],
    ["git branch -d", "git branch -D"],
    ["never use any", "never use as"],
    ["run git add .", "run git add"],
    ["write C", "write C++"],
    ["use named exports", "always use named exports"],
  ];
  assert.deepEqual([same.filter(isRepeat), apart.filter(isRepeat)], [same, []]);
});

Deno.test("lessons that look alike are suggested as similar or in conflict", () => {
  const relation = (...texts) => {
    const lessons = texts.map((text) => ({ id: text, ...wordingOf(text), state: "active", project: "all" }));
    return Object.entries(lookalikesOf(lessons).get(lessons[0])).find(([, ids]) => ids.length)?.[0];
  };
  for (
    const [a, b, expected] of [
      ["Use named exports.", "always use named exports in this project", "similar"],
      ["always squash commits", "never squash commits", "conflicts"],
      ["use tabs, not spaces", "use spaces, not tabs", "conflicts"],
      ["întotdeauna rulează testele", "nu rulează testele niciodată", "conflicts"],
      ["never mock the database", "always index foreign keys", undefined],
    ]
  ) assert.equal(relation(a, b), expected, `${a} | ${b}`);
});

Deno.test("no prompt stalls the detector", () => {
  for (
    const piece of [
      "always ",
      "we ",
      ", ",
      '"',
      "a. ",
      "\n",
      "you ",
      "<pasted_content>",
      "this: ",
      " ",
      "> ",
      "'",
      "so ",
      ".",
    ]
  ) {
    assert.notEqual(detect(piece.repeat(200_000))?.kind, "explicit");
  }
});
