import assert from "node:assert/strict";
import { buildLauncher } from "../../scripts/build.ts";
import { fixture, IS_WINDOWS, logOf, numbered, ROOT, test } from "../support/home.ts";
import { editSettings, findings, settingsOf } from "../support/install.ts";

test("doctor is content with a working install, and reports on the data", async (home) => {
  assert.match(await findings(home), /No footnote hook is registered/);
  await home.ok(["install"]);
  home.write(home.log, logOf(numbered(5)));
  await home.session("a");
  await home.ok(["off"]);
  assert.equal(await findings(home), "");
  const report = await home.ok(["doctor"]);
  assert.match(report, /session-start last ran 2027-01-02 09:00[^]*is muted/);
  assert.match(report, /Refused: read the rest of the disk, .*network, remote code, subprocesses, FFI/);

  Deno.removeSync(home.log);
  assert.match(await findings(home), /5 terms .* can be restored/);
  home.write(home.log, new Uint8Array([0xff, 0xfe]));
  assert.match(await findings(home), /not UTF-8/);
});

function program(home, text, mode = 0o755) {
  const path = home.write(`${home.path}/other/footnote`, text);
  if (!IS_WINDOWS) Deno.chmodSync(path, mode);
  return path;
}

const stopRuns = (command) => (settings, home) => {
  settings.hooks.Stop[0].hooks[0].command = command(home);
};
const launcher = (deno) => `#!/bin/sh\n# footnote launcher\ndeno=${deno}\n`;

const FAULTS = [
  [/switches all hooks off/, (settings) => Object.assign(settings, { disableAllHooks: true })],
  [/^Hooks are missing: stop/, ({ hooks }) => Object.assign(hooks, { SubagentStop: hooks.Stop, Stop: [] })],
  [
    /Registered twice[^]*not on PATH/,
    (settings) => Object.assign(settings, { enabledPlugins: { "footnote@x": true } }),
  ],
  [
    /Node footnote is still active in/,
    ({ hooks }) => hooks.Stop[0].hooks.push({ command: "node footnote-harvest.js" }),
  ],
  [/gone\/footnote, which does not exist/, stopRuns((home) => `${home.path}/gone/footnote`)],
  [/is not executable/, stopRuns((home) => program(home, "#!/bin/sh", 0o644))],
  [/is not a program/, stopRuns((home) => program(home, "<html>Not found</html>"))],
  [/needs the Deno/, stopRuns((home) => program(home, launcher("/gone/deno")))],
  [/needs the bundle/, stopRuns((home) => program(home, launcher("/bin/sh")))],
];

test("doctor names each fault in Claude Code's settings", async (home) => {
  await home.ok(["install"]);
  const installed = home.read(settingsOf(home));
  for (const [finding, spoil] of FAULTS) {
    home.write(settingsOf(home), installed);
    editSettings(home, (settings) => spoil(settings, home));
    assert.match(await findings(home), finding);
  }
  home.write(settingsOf(home), installed);
  home.write(`${home.project}/.claude/settings.json`, installed);
  editSettings(home, (settings) => Object.assign(settings, { enabledPlugins: { "footnote@x": false } }));
  assert.equal(await findings(home), "");
  home.write(`${home.project}/.claude/settings.local.json`, "{,}");
  assert.match(await findings(home), /^Claude Code skips .*settings.local.json/);
}, { posix: true });

test("doctor tells the Node footnote's plugin from ours", async (home) => {
  await home.ok(["install"]);
  editSettings(home, (settings) => Object.assign(settings, { enabledPlugins: { "footnote@footnote": true } }));
  const installPath = home.folder("node-plugin");
  home.write(`${installPath}/hooks/footnote-activate.js`, "");
  const plugins = { "footnote@footnote": [{ installPath }] };
  home.write(`${home.path}/.claude/plugins/installed_plugins.json`, JSON.stringify({ plugins }));
  assert.match(await findings(home), /^The Node footnote is still active, as the plugin footnote@footnote.$/);
});

test("doctor notes what the two hooks alone lack, another copy, and a hook's last error", async (home) => {
  const call = (event) => [{ hooks: [{ command: program(home, "#!/bin/sh"), args: [`--event=${event}`] }] }];
  home.write(settingsOf(home), JSON.stringify({ hooks: { SessionStart: call("session-start"), Stop: call("stop") } }));
  await home.run(["--event=stop"], { input: "{" });
  assert.match(await findings(home, "note"), /also need[^]*another copy[^]*commands are missing[^]*not a JSON object/);
});

test("doctor fails on a disk that takes no writes, and outside the sandbox", async (home) => {
  home.write(`${home.data}/backups`, "a file in the folder's place");
  assert.match(await findings(home), /Nothing can be saved/);
  buildLauncher(`${ROOT}/main.ts`, home.folder("open"));
  home.bin = `${home.path}/open/footnote`;
  home.write(home.bin, home.read(home.bin).replace("--no-prompt", "--no-prompt --allow-net"));
  assert.match(await findings(home), /Sandbox.*Granted: read the data folder, write the data folder, network\./);
}, { posix: true });

test("doctor fails when sessions have run and a hook that they call never has", async (home) => {
  const transcript = (name, text) => home.write(`${home.path}/.claude/projects/-work-app/${name}.jsonl`, text);
  const finished = fixture("transcripts/interactive.jsonl");
  transcript("before", finished);
  await home.ok(["install"]);
  // Neither a session that was open already nor an old one that is copied in has had the chance.
  transcript("before", finished + "\n");
  Deno.utimeSync(transcript("copied", finished), 1e9, 1e9);
  assert.equal(await findings(home), "");

  transcript("headless", fixture("transcripts/headless-plain.jsonl"));
  transcript("working", finished.replaceAll("end_turn", "tool_use"));
  assert.match(await findings(home), /^Sessions have run, but these hooks never have: session-start, prompt.$/);
  await home.start();
  await home.prompt("Hello");
  assert.equal(await findings(home), "");

  transcript("finished", finished);
  assert.match(await findings(home), /never have: stop.$/);
  await home.stop("Done.");
  assert.equal(await findings(home), "");
});

test("sessions in other projects say nothing about a project's hooks", async (home) => {
  await home.ok(["install", "--project"]);
  const folderOf = (path) => `${home.path}/.claude/projects/${path.replace(/[^a-z0-9]/gi, "-")}`;
  home.write(`${folderOf(`${home.project}-two`)}/a.jsonl`, "{}");
  assert.equal(await findings(home), "");
  home.write(`${folderOf(home.project)}/a.jsonl`, "{}");
  assert.match(await findings(home), /never have/);
});
