// Claude Code's settings in a throwaway home.
import assert from "node:assert/strict";

const info = new Deno.Command(Deno.execPath(), { args: ["info", "--json"] }).outputSync();
/** Deno's cache, which holds the packages that a build needs. */
export const DENO_DIR = JSON.parse(new TextDecoder().decode(info.stdout)).denoDir;

export const settingsOf = (home) => `${home.path}/.claude/settings.json`;
export const handlers = (text) => Object.values(JSON.parse(text.trim()).hooks).flat().flatMap((group) => group.hooks);

export function editSettings(home, edit) {
  const settings = JSON.parse(home.read(settingsOf(home)));
  edit(settings);
  home.write(settingsOf(home), JSON.stringify(settings));
}

/** What doctor finds at one level, a line each. */
export async function findings(home, level = "broken") {
  const { code, out } = await home.run(["doctor", "--json"]);
  const all = JSON.parse(out).findings;
  assert.equal(code, Number(all.some((finding) => finding.level === "broken")));
  assert.ok(all.every((finding) => finding.level === "ok" || finding.remedy));
  return all.filter((finding) => finding.level === level).map(({ text }) => text).join("\n");
}
