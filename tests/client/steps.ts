// Steps that the tests with the real client share.
import assert from "node:assert/strict";
import { dayAfter } from "../support/home.ts";
import { until } from "./rig.ts";

export const LOG = ".claude/footnote/learning-log.md";
export const on = (days) => ({ env: { FOOTNOTE_NOW: dayAfter(days) } });
export const holds = (rig, path, text) => until(() => rig.read(path).then((file) => file.includes(text), () => false));

export async function ok(rig, program, ...args) {
  const { code, stdout, stderr } = await rig.exec(program, { args });
  assert.equal(code, 0, stdout + stderr);
  return stdout;
}

let turns = 0;

/** Types a prompt, lets Claude give the scripted replies, and returns all that reached the model. */
export async function turn(rig, session, prompt, ...replies) {
  const mark = `Turn ${++turns} is over.`;
  rig.api.script(...replies.slice(0, -1), `${mark}\n\n${replies.at(-1) ?? ""}`);
  await session.type(prompt);
  await session.waitFor(mark);
  return rig.api.lastText();
}

export async function oneTurn(rig, launch, prompt, ...replies) {
  const session = await rig.interactive(launch);
  const sent = await turn(rig, session, prompt, ...replies);
  await session.quit();
  return sent;
}

/** A term is met, logged in that same turn, asked the next day and missed; then `mute` stops it all. */
export async function termsWork(rig, mute) {
  const first = await rig.interactive(on(0));
  assert.match(await turn(rig, first, "Why a lock?", "Learn next: mutex (go)"), /Learn next: term \(tag\)/);
  await holds(rig, LOG, "- mutex (go) · 2027-01-02");
  await first.quit();

  const second = await rig.interactive(on(1));
  assert.match(await turn(rig, second, "Hello"), /Recall check[^]*- mutex \(go\)/);
  await turn(rig, second, "No idea", "Missed: mutex (go)");
  await holds(rig, ".claude/footnote/learning-history.tsv", "missed\tmutex (go)");
  await turn(rig, second, mute);
  await holds(rig, ".claude/footnote/active", "off");
  await second.quit();

  assert.doesNotMatch(await oneTurn(rig, on(2), "Hello", "Learn next: muted (a)"), /Learn next|mutex/);
  assert.doesNotMatch(await rig.read(LOG), /muted/);
}
