// The figures in the docs, on model-labelled cases that were written without sight of the rules.
import assert from "node:assert/strict";
import { hasCue } from "../../core/lessons/rules/cues.ts";
import { detect } from "../../core/lessons/rules/detect.ts";
import { rows } from "../support/home.ts";
import { share } from "../support/share.ts";

Deno.test("lessons are noticed with precision 103 of 103 and recall 103 of 105, and just the requests make active ones", async () => {
  const cases = rows("more/lesson-prompts.jsonl").map(({ prompt, signal }) => ({
    signal,
    found: hasCue(prompt) && detect(prompt),
  }));
  assert.ok(await share("precision", cases.filter(({ found }) => found), ({ signal }) => !!signal) === 1);
  assert.ok(await share("recall", cases.filter(({ signal }) => signal), ({ found }) => !!found) >= 103 / 105);
  const isActive = ({ found }) => !!found && found.kind === "explicit" && found.rules.some(({ doubt }) => !doubt);
  assert.deepEqual(cases.filter(isActive), cases.filter(({ signal }) => signal === "explicit"));
});
