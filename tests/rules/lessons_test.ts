import assert from "node:assert/strict";
import { conflicts, repeats, stanceOf } from "../../core/lessons/compare.ts";
import { detect } from "../../core/lessons/detect.ts";
import { holdsSecret } from "../../core/text/secrets.ts";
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
      ["Reține că sumele sunt în bani", "sumele sunt în bani"],
      ["dont forget this: CI has no IPv6", "CI has no IPv6"],
    ]
  ) assert.deepEqual([detect(prompt)?.kind, detect(prompt)?.rule], ["explicit", rule], prompt);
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
    ]
  ) assert.notEqual(detect(prompt)?.kind, "explicit", prompt);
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
      ["run lint before tests", "run tests before lint", "apart"],
      ["never mock the database", "always index the database", "apart"],
    ]
  ) assert.equal(relation(a, b), expected, `${a} | ${b}`);
});

Deno.test("credentials are told from talk about credentials", () => {
  const secrets = [
    "the password is swordfish",
    "parola este abc12345",
    "API_KEY=abcd1234",
    "sk-ant-api03-abcdefghijkl",
    "AKIAIOSFODNN7EXAMPLE",
    "log in with admin / hunter22",
    "use 9f8a7c6e5d4b3a2f1e0d9c8b",
  ];
  const talk = [
    "the API key is in .env",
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
