// The targets, on model-labelled cases that were written without sight of the rules. Each test prints its figures.
import assert from "node:assert/strict";
import { detect } from "../../core/lessons/detect.ts";
import { say } from "../../core/output.ts";
import { sameTerm } from "../../core/terms/match.ts";
import { tidy } from "../../core/terms/name.ts";
import { readReply } from "../../core/terms/reply.ts";
import { fixture, rows, test } from "../support/home.ts";
import { offered, page, pageFile } from "../support/wiki.ts";

async function share(what, cases, holds) {
  let amount = 0;
  for (const row of cases) amount += Number(await holds(row));
  say(`${what}: ${amount} of ${cases.length}`);
  return amount / cases.length;
}

Deno.test("at least 95% of replies are read exactly", async () => {
  assert.ok(
    await share(
      "exact",
      rows("more/replies.jsonl"),
      ({ reply, terms }) => `${readReply(reply).terms}` === `${terms}`,
    ) >= 0.95,
  );
});

Deno.test("at most 3% of different terms merge, and at most 5% of equal ones stay apart", async () => {
  const { true: same, false: different } = Object.groupBy(rows("more/term-pairs.jsonl"), (pair) => pair.same);
  const merges = ({ a, b }) => sameTerm(tidy(a), tidy(b));
  assert.ok(
    await share("false merges", different, merges) <= 0.03 && await share("right merges", same, merges) >= 0.95,
  );
});

Deno.test("lessons are noticed with precision 0.9 and recall 0.75, and no ordinary prompt makes one", async () => {
  const cases = rows("more/lesson-prompts.jsonl").map(({ prompt, signal }) => ({ signal, found: detect(prompt) }));
  assert.ok(await share("precision", cases.filter(({ found }) => found), ({ signal }) => !!signal) >= 0.9);
  assert.ok(await share("recall", cases.filter(({ signal }) => signal), ({ found }) => !!found) >= 0.75);
  assert.deepEqual(cases.filter(({ signal, found }) => signal !== "explicit" && found?.isDoubtful === false), []);
});

test("in small wikis, most related prompts get their page and at most 10% of others get any", async (home) => {
  const [hits, strays] = [[], []];
  for (const { name, pages, related, unrelated } of JSON.parse(fixture("more/wiki.json"))) {
    home.data = home.env.FOOTNOTE_HOME = home.folder(name);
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
