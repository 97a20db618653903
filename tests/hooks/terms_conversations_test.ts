// Whole conversations through the hooks. In more/, a model replied with no sight of the code or of `verdicts`, which are
// model-labelled and were written first. The figures are those in the docs.
import assert from "node:assert/strict";
import { Home, logOf, rows, test } from "../support/home.ts";
import { share } from "../support/share.ts";

const VERDICTS = ["recalled", "missed", "skipped", "known", "explained"];

/** Plays a conversation, and returns what `show` then says of each due term and each of `others`. */
async function play(home, { due, turns }, others) {
  home.write(home.log, logOf(due.map((term) => `\`${term}\` · 2027-01-01`)));
  assert.deepEqual((await home.start()).asked, due);
  for (const { reply } of turns) await home.stop(reply);
  const shown = {};
  for (const term of new Set([...due, ...others])) {
    const { history, meaning } = await home.json("show", `\`${term}\``);
    const kinds = history.map(({ kind }) => kind);
    shown[term] = {
      isPut: kinds.includes("shown"),
      verdict: kinds.findLast((kind) => VERDICTS.includes(kind)),
      meaning,
    };
  }
  return shown;
}

for (const [i, conversation] of rows("conversations.jsonl").entries()) {
  test(`sample conversation ${i + 1} has its check counted and every line taken`, async (home) => {
    const replies = conversation.turns.map(({ reply }) => reply).join("\n");
    const lines = [...replies.matchAll(/^(Recalled|Missed|Skipped|Known|Explained): (.*?\))(?:: (.*))?$/gm)];
    const shown = await play(home, conversation, lines.map(([, , term]) => term));
    assert.deepEqual(conversation.due.filter((term) => !shown[term].isPut), []);
    for (const [, label, term, meaning = null] of lines) {
      assert.deepEqual([shown[term].verdict, shown[term].meaning], [label.toLowerCase(), meaning]);
    }
  });
}

Deno.test("in 36 conversations 32 of 33 checks are put, all 64 verdicts are right and all 53 meanings are kept", async () => {
  const checks = [];
  const terms = [];
  for (const conversation of rows("more/conversations.jsonl")) {
    const home = new Home();
    const shown = await play(home, conversation, Object.keys(conversation.verdicts));
    Deno.removeSync(home.path, { recursive: true });
    if (conversation.due.length) checks.push(conversation.due.every((term) => shown[term].isPut));
    terms.push(...Object.entries(shown).map(([term, got]) => ({ ...got, wanted: conversation.verdicts[term] })));
  }
  const judged = terms.filter(({ verdict, wanted }) => verdict || wanted);
  const taught = terms.filter(({ wanted }) => ["recalled", "missed", "explained"].includes(wanted));
  assert.equal(await share("checks put", checks, (isPut) => isPut), 32 / 33);
  assert.equal(await share("verdicts right", judged, ({ verdict, wanted }) => verdict === wanted), 64 / 64);
  assert.equal(await share("meanings kept", taught, ({ meaning }) => !!meaning), 53 / 53);
});
