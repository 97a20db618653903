// Installing, in the real Claude Code against a mock of the API.
import assert from "node:assert/strict";
import { BIN, dayAfter, ROOT } from "../support/home.ts";
import { Rig } from "./rig.ts";
import { ok, termsWork, turn } from "./steps.ts";

Deno.test("a new user clones, builds, installs and uninstalls", async () => {
  await using rig = await Rig.create();
  const [clone, program] = [`${rig.home}/clone`, `${rig.home}/apps/footnote`];
  for (
    const [command, ...args] of [["git", "clone", "-q", `file://${ROOT}`, clone], [
      Deno.execPath(),
      "task",
      "--cwd",
      clone,
      "-c",
      `${clone}/deno.json`,
      "build",
      "--launcher",
    ]]
  ) {
    assert.ok((await new Deno.Command(command, { args }).output()).success, command);
  }
  await Deno.rename(`${clone}/dist`, `${rig.home}/apps`);
  await Deno.remove(clone, { recursive: true });
  const settings = '{\n    "env": {"A": "1"}\n}\n';
  await rig.write(".claude/settings.json", settings);
  await ok(rig, program, "install");
  await termsWork(rig, "/learn off");
  await ok(rig, program, "on");
  const session = await rig.interactive({ env: { FOOTNOTE_NOW: dayAfter(2) } });
  assert.match(await turn(rig, session, "/footnote-review"), /The user asks for a recall check[^]*- mutex \(go\)/);
  await session.quit();
  assert.doesNotMatch(await ok(rig, program, "doctor"), /^(?:note|broken)/m);
  await ok(rig, program, "uninstall");
  assert.equal(await rig.read(".claude/settings.json"), settings);
});

Deno.test("the plugin validates, says when the program is missing, and does the same job", async () => {
  await using rig = await Rig.create();
  for (
    const args of [["validate", ROOT], ["validate", `${ROOT}/hooks/plugin`], ["marketplace", "add", ROOT], [
      "install",
      "footnote@footnote",
    ]]
  ) {
    const { code, stdout, stderr } = await rig.claude({ args: ["plugin", ...args] });
    assert.ok(code === 0 && !stdout.includes("with warnings"), stdout + stderr);
  }
  const session = await rig.interactive();
  await session.waitFor("needs the footnote program on your PATH");
  await session.quit();
  await Deno.mkdir(`${rig.home}/bin`);
  await Deno.symlink(BIN, `${rig.home}/bin/footnote`);
  rig.env.PATH += `:${rig.home}/bin`;
  await termsWork(rig, "/learn off");
  assert.match(await ok(rig, BIN, "doctor"), /registered in the plugin/);
});
