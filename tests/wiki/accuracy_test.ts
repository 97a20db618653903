// The figures in docs/lookups.md, on model-labelled cases that were written without sight of the rules.
import assert from "node:assert/strict";
import { fixture, test } from "../support/home.ts";
import { offered, page, pageFile } from "../support/wiki.ts";

/** For each wiki: how many related prompts get their page, and how many unrelated ones get any. */
async function measure(home, file) {
  const results = {};
  for (const { name, pages, related, unrelated } of JSON.parse(fixture(file))) {
    home.data = home.folder(name);
    home.env.FOOTNOTE_HOME = home.data;
    for (const { slug, title, tags = [], body } of pages) {
      home.write(pageFile(home, slug), page(title, body, `tags: ${JSON.stringify(tags)}\n`));
    }
    let hits = 0;
    let strays = 0;
    for (const { prompt, slug } of related) hits += Number((await offered(home, prompt)).includes(slug));
    for (const prompt of unrelated) strays += Number((await offered(home, prompt)).length > 0);
    results[name] = `${hits} of ${related.length}; ${strays} of ${unrelated.length}`;
  }
  return results;
}

test("small wikis that the rules were tuned on give the documented figures", async (home) => {
  assert.deepEqual(await measure(home, "more/wiki.json"), {
    "five-notes": "16 of 20; 0 of 30",
    "forty-notes": "36 of 40; 0 of 40",
    ro: "6 of 8; 0 of 8",
    es: "8 of 8; 0 of 8",
    fr: "8 of 8; 0 of 8",
    ja: "8 of 8; 0 of 8",
  });
});

test("so do four wikis of five notes that were written later", async (home) => {
  assert.deepEqual(await measure(home, "more/wiki-later.json"), {
    "beginner-web": "11 of 15; 1 of 15",
    "data-scientist": "14 of 15; 1 of 15",
    "mobile-game": "9 of 15; 0 of 15",
    deutsch: "8 of 15; 1 of 15",
  });
});
