// The pure rules of a lookup.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { offer } from "../../core/wiki/formats/offer.ts";
import { passagesOf } from "../../core/wiki/rules/passages.ts";
import { mentions, wordsOf } from "../../core/wiki/rules/query.ts";
import { relevant } from "../../core/wiki/rules/relevance.ts";
import { otherSpellings, stemsOf, tokensOf } from "../../core/wiki/rules/words.ts";

const SEEDED = { seed: 14, numRuns: 200 };

/** Whether a page that has the `shared` words of the prompt in its body is relevant. */
async function isRelevant(prompt, shared, { wikiPages = 100, pageLength = 50, titleShare = 0, ...each } = {}) {
  const words = await wordsOf(prompt);
  const found = words.filter((word) => mentions(tokensOf(shared), word)).map((word) => ({
    ...word,
    pages: 1,
    ...each,
  }));
  return relevant([{ prompt: words, shared: found, pageLength, titleShare }], wikiPages).length > 0;
}

Deno.test("words that people type all day say little, even if one page alone has them", async () => {
  assert.ok(!await isRelevant("fix the test and commit", "fix test commit", { isInTitle: true }));
  assert.ok(await isRelevant("fix the kafka rebalance", "kafka rebalance"));
});

Deno.test("the same shared words count for less in a long prompt, a long page, or a wiki full of them", async () => {
  const prompt = "kafka rebalance stalls billing";
  const rambling = `${prompt} ${Array.from({ length: 60 }, (_, i) => `word${i}`).join(" ")}`;
  assert.ok(await isRelevant(prompt, "kafka rebalance"));
  assert.ok(!await isRelevant(rambling, "kafka rebalance"));
  assert.ok(!await isRelevant(prompt, "kafka rebalance", { pages: 90 }));
  assert.ok(!await isRelevant(prompt, "kafka rebalance", { pageLength: 5000 }));
  assert.ok(await isRelevant(prompt, "kafka rebalance", { pageLength: 5000, isInTitle: true }));
  assert.ok(await isRelevant(prompt, prompt, { pageLength: 5000, isInPhrase: true }));
});

Deno.test("a title of everyday words is found when the prompt names all of it", async () => {
  const [prompt, heading] = ["checking the type of a value", { wikiPages: 2000, pages: 30, isInTitle: true }];
  assert.ok(!await isRelevant(prompt, prompt, { ...heading, titleShare: 0.5 }));
  assert.ok(await isRelevant(prompt, prompt, { ...heading, titleShare: 1 }));
});

Deno.test("a word says more as a page's tag than in its title", async () => {
  const [prompt, large] = ["postgres rejects the second row", { wikiPages: 2000, pages: 100 }];
  assert.ok(!await isRelevant(prompt, "postgres second", { ...large, isInTitle: true }));
  assert.ok(await isRelevant(prompt, "postgres second", { ...large, isInTags: true }));
});

Deno.test("one word in common is enough only if it is long, or most of the prompt", async () => {
  const five = { wikiPages: 5 };
  assert.ok(!await isRelevant("refresh the page", "refresh", five));
  assert.ok(await isRelevant("set up redis", "redis", five));
  assert.ok(await isRelevant("get rid of waitForTimeout", "waitForTimeout", five));
});

Deno.test("an error's code alone finds its page in a large wiki, as an ordinary word does not", async () => {
  for (const code of ["EADDRINUSE", "TS2322", "ModuleNotFoundError"]) {
    const error = `Error: listen ${code}: address already in use`;
    assert.ok(await isRelevant(error, code, { wikiPages: 2000 }), code);
    assert.ok(!await isRelevant(error.toLowerCase(), code, { wikiPages: 2000 }), code);
  }
});

Deno.test("an error is looked up by itself, without its stack or its folders", () => {
  const error = "ENOENT: no such file, open '/srv/shop/config/db.yml'";
  const prompt = `/debug why?\n\`\`\`\nstarting\nloading\n${error}\n  at onError (a.js:1)\n\`\`\``;
  const passages = passagesOf(prompt).map((passage) => tokensOf(passage).join(" "));
  assert.deepEqual(passages, ["why", "enoent no such file open db yml"]);
});

Deno.test("another language's stop words are dropped, but not a tool that is named like one", async () => {
  const stems = async (text) => (await wordsOf(text)).map(({ stem }) => stem);
  assert.deepEqual(await stems("der Port ist nicht frei"), ["port", "frei"]);
  assert.deepEqual(await stems("jest mock api"), ["jest", "mock", "api"]);
});

Deno.test("accents, width and case do not tell words apart", () => {
  assert.deepEqual(stemsOf("Căutare Việt cafe\u0301 ＣＳＶ İzmir Ёлка"), stemsOf("cautare viet cafe csv izmir елка"));
  assert.deepEqual(tokensOf("Array#map é C/C++ F# 证书续期"), [
    "array",
    "map",
    "e",
    "c",
    "c++",
    "f#",
    "证书",
    "书续",
    "续期",
  ]);
});

Deno.test("any text gives words that it mentions, with no space or quotation mark in them", async () => {
  const texts = fc.oneof(fc.string({ unit: "binary" }), fc.string(), fc.lorem());
  const holds = async (text) => {
    const words = await wordsOf(text);
    assert.ok(words.every((word) => mentions(tokensOf(text), word)));
    for (const stem of [...words.map(({ stem }) => stem), ...otherSpellings(text)]) assert.match(stem, /^[^ "\0]+$/);
  };
  await fc.assert(fc.asyncProperty(texts, holds), SEEDED);
});

Deno.test("in any room, the pages sent, those named to the user and those in Claude's text are the same", () => {
  const pages = fc.array(fc.record({ title: fc.string(), text: fc.lorem({ maxCount: 400 }) }), { maxLength: 3 });
  const holds = (some, room) => {
    const named = some.map((page, i) => ({ ...page, path: `pages/p${i}.md`, verifyBy: "" }));
    const { context = "", message = "", sent } = offer(named, [], room, "2027-01-02");
    const links = sent.map((path) => `[[${path.slice(6, -3)}]]`);
    assert.ok(context.length <= room);
    for (const text of [context, message]) assert.deepEqual(text.match(/\[\[.*?\]\]/g) ?? [], links);
  };
  fc.assert(fc.property(pages, fc.nat(1800), holds), SEEDED);
});
