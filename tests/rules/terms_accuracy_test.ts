// The figures in the docs, on model-labelled cases that were written without sight of the rules.
import assert from "node:assert/strict";
import { sameTerm } from "../../core/terms/match.ts";
import { tidy } from "../../core/terms/name.ts";
import { readReply } from "../../core/terms/reply.ts";
import { rows } from "../support/home.ts";
import { share } from "../support/share.ts";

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
