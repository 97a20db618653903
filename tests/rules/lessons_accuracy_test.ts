// The figures in the docs, on model-labelled cases that were written without sight of the rules.
import assert from "node:assert/strict";
import { detect } from "../../core/lessons/detect.ts";
import { rows } from "../support/home.ts";
import { share } from "../support/share.ts";

Deno.test("lessons are noticed with precision 0.9 and recall 0.75, and no ordinary prompt makes one", async () => {
  const cases = rows("more/lesson-prompts.jsonl").map(({ prompt, signal }) => ({ signal, found: detect(prompt) }));
  assert.ok(await share("precision", cases.filter(({ found }) => found), ({ signal }) => !!signal) >= 0.9);
  assert.ok(await share("recall", cases.filter(({ signal }) => signal), ({ found }) => !!found) >= 0.75);
  assert.deepEqual(cases.filter(({ signal, found }) => signal !== "explicit" && found?.isDoubtful === false), []);
});
