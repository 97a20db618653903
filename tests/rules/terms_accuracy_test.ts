// The figures in the docs, on model-labelled cases that were written without sight of the rules.
import assert from "node:assert/strict";
import { sameTerm } from "../../core/terms/rules/match.ts";
import { tidy } from "../../core/terms/rules/name.ts";
import { readReply } from "../../core/terms/formats/reply.ts";
import { rows } from "../support/home.ts";
import { share } from "../support/share.ts";

Deno.test("120 of 120 replies are read exactly", async () => {
  const isExact = ({ reply, terms }) => `${readReply(reply).terms}` === `${terms}`;
  assert.equal(await share("exact", rows("more/replies.jsonl"), isExact), 120 / 120);
});

Deno.test("1 of 161 different terms merges, and all of 139 equal ones do", async () => {
  const { true: same, false: different } = Object.groupBy(rows("more/term-pairs.jsonl"), (pair) => pair.same);
  const merges = ({ a, b }) => sameTerm(tidy(a), tidy(b));
  assert.equal(await share("false merges", different, merges), 1 / 161);
  assert.equal(await share("right merges", same, merges), 139 / 139);
});
