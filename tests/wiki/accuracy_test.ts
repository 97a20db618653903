// The figures in the docs, on model-labelled cases that were written without sight of the rules.
import assert from "node:assert/strict";
import { fixture, test } from "../support/home.ts";
import { share } from "../support/share.ts";
import { offered, page, pageFile } from "../support/wiki.ts";

test("in small wikis, most related prompts get their page and at most 10% of others get any", async (home) => {
  const [hits, strays] = [[], []];
  for (const { name, pages, related, unrelated } of JSON.parse(fixture("more/wiki.json"))) {
    home.data = home.folder(name);
    home.env.FOOTNOTE_HOME = home.data;
    for (const { slug, title, tags, body } of pages) {
      home.write(pageFile(home, slug), page(title, body, `tags: ${JSON.stringify(tags)}\n`));
    }
    hits.push(
      await share(
        `${name}, related`,
        related,
        async ({ prompt, slug }) => (await offered(home, prompt)).includes(slug),
      ),
    );
    strays.push(
      await share(`${name}, unrelated`, unrelated, async (prompt) => (await offered(home, prompt)).length > 0),
    );
  }
  assert.ok(Math.min(...hits) > 0.5 && Math.max(...strays) <= 0.1);
});
