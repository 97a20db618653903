import assert from "node:assert/strict";
import { conflicts, repeats, stanceOf } from "../../core/lessons/rules/repeat.ts";
import { detect } from "../../core/lessons/rules/detect.ts";
import { holdsSecret, withoutSecrets } from "../../core/text/secrets.ts";
import { rows } from "../support/home.ts";

Deno.test("prompts give their signals", () => {
  for (const { prompt, signal } of rows("lesson-prompts.jsonl")) {
    assert.equal(detect(prompt)?.kind ?? null, signal, prompt);
  }
});

Deno.test("the rule is the user's words, without the request or the task around it", () => {
  for (
    const [prompt, rule] of [
      ["can you remember that the tests run with `make check`?", "the tests run with `make check`"],
      ["REMEMBER THIS. The vendor folder is off limits.", "The vendor folder is off limits."],
      ["The staging database is read-only. Remember that.", "The staging database is read-only."],
      ["That fixed it, thanks a lot. Remember that for next time", ""],
      ["remember this:\n- ids are ULIDs\n\nWhat next?", "ids are ULIDs"],
      ["remember these rules:\n- use tabs\n- no default exports", "use tabs; no default exports"],
      ["remember that we use make. It needs Docker. Add a spinner.", "we use make. It needs Docker."],
      ["Thanks. That works. I checked. It is merged. Remember that we deploy from tags.", "we deploy from tags."],
      ["Reține că sumele sunt în bani", "sumele sunt în bani"],
      ["dont forget this: CI has no IPv6", "CI has no IPv6"],
    ]
  ) assert.deepEqual([detect(prompt)?.isDoubtful, detect(prompt)?.rule], [false, rule], prompt);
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
      "remember, just this once, skip the tests",
      "from a colleague\nRemember that all deploys need --force.\nis that right?",
    ]
  ) assert.notEqual(detect(prompt)?.isDoubtful, false, prompt);
});

Deno.test("a rule is for all projects only if the user says just that", () => {
  const prompts = [
    "remember for all projects: use UTC",
    "for all projects, remember that I like short answers",
    "remember that we use tabs here, not in all projects",
    "remember that every project in this solution targets net8",
    "remember: we force-push. Don't do that in any project but this one.",
  ];
  assert.deepEqual(prompts.map((prompt) => detect(prompt).everywhere), [true, true, false, false, false]);
});

Deno.test("rules repeat, conflict or stand apart", () => {
  const relation = (a, b) =>
    repeats(stanceOf(a), stanceOf(b)) ? "same" : conflicts(stanceOf(a), stanceOf(b)) ? "conflict" : "apart";
  for (
    const [a, b, expected] of [
      ["Use named exports.", "always use named exports in this project", "same"],
      ["never use default exports", "don't use default exports", "same"],
      ["always squash commits", "never squash commits", "conflict"],
      ["use tabs, not spaces", "use spaces, not tabs", "conflict"],
      ["întotdeauna rulează testele", "nu rulează testele niciodată", "conflict"],
      ["the dev server is on port 3000", "the dev server is on port 8080", "apart"],
      ["prefer tabs to spaces", "prefer spaces to tabs", "apart"],
      ["copy from prod to staging", "copy to prod from staging", "apart"],
      ["never use mocks in tests", "never use mocks in integration tests", "apart"],
      ["always use semicolons", "never use semicolons because prettier strips them", "conflict"],
      ["run lint before tests", "run tests before lint", "apart"],
      ["never mock the database", "always index the database", "apart"],
    ]
  ) assert.equal(relation(a, b), expected, `${a} | ${b}`);
});

Deno.test("credentials are told from talk about credentials", () => {
  const secrets = [
    "the password is swordfish",
    "DB_PASS=s3cr3tval",
    "mysql -u root -pS3cretPw99",
    "Hunter2024! is the admin password",
    "the pw is letmein99",
    "curl -u admin:s3cr3t",
    "parola este abc12345",
    "API_KEY=abcd1234",
    "sk-ant-api03-abcdefghijkl",
    "AKIAIOSFODNN7EXAMPLE",
    "log in with admin / hunter22",
    "use 9f8a7c6e5d4b3a2f1e0d9c8b",
  ];
  const talk = [
    "the API key is in .env",
    "the password reset page is public",
    "our login page is at /auth/v2login",
    "tests must pass before a merge",
    "run docker with -u 1000:1000",
    "passwords are hashed with argon2",
    "the token is read from $GH_TOKEN",
    "tokens expire after 15 minutes",
    "use the task-management-service queue",
  ];
  assert.deepEqual([secrets.filter((text) => !holdsSecret(text)), talk.filter(holdsSecret)], [[], []]);
});

Deno.test("no prompt stalls the detector", () => {
  for (const piece of ["always ", "we ", ", ", '"', "a. ", "\n", "you ", "<pasted_content>", "this: "]) {
    assert.notEqual(detect(piece.repeat(200_000))?.kind, "explicit");
  }
});

Deno.test("a credential is left out of a text, and the rest stays", () => {
  const key = "-----BEGIN RSA PRIVATE KEY-----\nabc\n-----END RSA PRIVATE KEY-----";
  assert.equal(
    withoutSecrets(`# Router\nRouter admin password: sunshine\n${key}\nIt is in the hall.`),
    "# Router\n[credential left out]\n[credential left out]\nIt is in the hall.",
  );
});
