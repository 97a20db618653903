import assert from "node:assert/strict";
import * as fc from "fast-check";
import { warnings } from "../../core/commands/setup/install.ts";
import { wantedHooks } from "../../core/commands/setup/registration.ts";
import { readSettings, saveSettings } from "../../core/commands/setup/settings_file.ts";
import { withHooks, withoutHooks } from "../../core/commands/setup/settings_text.ts";
import { locate } from "../../core/store/paths.ts";
import { fingerprint } from "../../core/text/plain.ts";
import { PLUGIN_FILES } from "../../scripts/plugin.ts";
import { BIN, ROOT, test } from "../support/home.ts";
import { editSettings, findings, handlers, settingsOf } from "../support/install.ts";

const ORIGINALS = {
  "tabs and other hooks":
    '{\n\t"z": 1.50,\n\t"hooks": {\n\t\t"Stop": [{"hooks": [{"type": "command", "command": "say \\u0064one"}]}]\n\t}\n}',
  "a byte order mark and CRLF": '\ufeff{\r\n    "model": "opus"\r\n}\r\n',
  "empty lists": '{"hooks": {"Stop": [ ]}, "env": {}}',
  "an empty object": "{\n}",
  "nothing in it": "",
};

for (const [name, original] of Object.entries(ORIGINALS)) {
  test(`install and uninstall leave settings with ${name} as they were`, async (home) => {
    const file = home.write(settingsOf(home), original);
    assert.match(await home.ok(["install", "--dry-run"]), /Register the hooks[^]*Add \/learn[^]*Nothing was changed/);
    assert.deepEqual([home.files(), home.read(file)], [[".claude/settings.json"], original]);
    const [, backup] = /kept as ~(.*)/.exec(await home.ok(["install"]));
    const installed = home.read(file);
    assert.equal(home.read(home.path + backup), original);
    assert.equal(/[^\r]\n/.test(installed), !original.includes("\r"));
    assert.equal(
      handlers(installed).filter(({ command, args, timeout }) =>
        command === BIN.replaceAll("\\", "/") && args && timeout
      ).length,
      5,
    );
    assert.match(await home.ok(["install"]), /^The hooks in .* need no change.\n\nStart/);
    assert.equal(home.read(file), installed);
    await home.ok(["uninstall"]);
    assert.equal(home.read(file), original);
    assert.deepEqual(home.files().filter((path) => !path.includes("/footnote/")), [".claude/settings.json"]);
  });
}

Deno.test("adding hooks to any settings only inserts text, and removing them undoes it", async () => {
  const wanted = wantedHooks("ours", [], ["*.sql"]);
  const isOurs = ({ command }) => command === "ours";
  const groups = fc.array(fc.record({ hooks: fc.constant([{ command: "theirs" }]) }), { minLength: 1 });
  const hooks = fc.dictionary(fc.constantFrom("Stop", "SessionStart", "Other"), groups, { minKeys: 1 });
  const settings = fc.record({ a: fc.jsonValue(), hooks, z: fc.string() }, { requiredKeys: ["a"] });
  await fc.assert(
    fc.property(settings, fc.constantFrom("", "  ", "\t"), (value, indent) => {
      const text = JSON.stringify(value, null, indent);
      const added = withHooks(text, wanted, isOurs);
      assert.equal(handlers(added).filter(isOurs).length, wanted.length);
      assert.equal(withoutHooks(added, isOurs), text);
    }),
    { seed: 3, numRuns: 100 },
  );
});

test("settings that do not parse are refused untouched, with the line", async (home) => {
  const causes = {
    '{\n"a": 1,\n}': /not valid JSON \(line 3/,
    "{\n// mine\n}": /not valid JSON \(line 2/,
    "[]": /not an object/,
    '{"hooks": []}': /its "hooks" is not an object/,
  };
  for (const [text, cause] of Object.entries(causes)) {
    home.write(settingsOf(home), text);
    for (const name of ["install", "uninstall"]) assert.match(await home.refused([name]), cause);
    assert.deepEqual([home.files(), home.read(settingsOf(home))], [[".claude/settings.json"], text]);
  }
});

test("a linked settings file stays a link, under CLAUDE_CONFIG_DIR", async (home) => {
  const target = home.write(`${home.path}/dotfiles/claude.json`, "{}");
  Deno.chmodSync(target, 0o640);
  home.env.CLAUDE_CONFIG_DIR = home.folder("config");
  Deno.symlinkSync(target, `${home.path}/config/settings.json`);
  await home.ok(["install"]);
  assert.ok(Deno.lstatSync(`${home.path}/config/settings.json`).isSymlink);
  assert.deepEqual([Deno.statSync(target).mode & 0o777, handlers(home.read(target)).length], [0o640, 5]);
}, { posix: true });

test("install updates its own entries after a move, and leaves the user's", async (home) => {
  const call = (command) => [{ hooks: [{ type: "command", command }] }];
  home.write(
    settingsOf(home),
    JSON.stringify({
      hooks: { SessionStart: call("~/old/footnote --event=SessionStart"), Stop: call("X=1 footnote --event=stop") },
    }),
  );
  const mine = home.write(`${home.path}/.claude/commands/learn.md`, "Teach me");
  assert.match(await home.ok(["install"]), /Left \/learn/);
  assert.deepEqual(handlers(home.read(settingsOf(home))).filter(({ args }) => !args).map(({ command }) => command), [
    "X=1 footnote --event=stop",
  ]);
  assert.equal(handlers(home.read(settingsOf(home))).length, 5);
  const skill = `${home.path}/.claude/skills/wiki-query/SKILL.md`;
  home.write(skill, home.read(skill).replace("Answer the", "Briefly answer the"));
  await home.ok(["install"]);
  await home.ok(["uninstall"]);
  assert.deepEqual([home.read(mine), /Briefly/.test(home.read(skill)), home.files(`${home.path}/.claude/skills`)], [
    "Teach me",
    true,
    ["wiki-query/SKILL.md"],
  ]);
});

test("--print changes nothing, and --project keeps to the project", async (home) => {
  assert.equal(handlers(await home.ok(["install", "--print"])).length, 5);
  assert.deepEqual(home.files(), []);
  await home.ok(["install", "--project"]);
  assert.equal(handlers(home.read(`${home.project}/.claude/settings.json`)).length, 5);
  await home.ok(["uninstall", "--project"]);
  assert.deepEqual(home.files(home.project), []);
});

Deno.test("the plugin is made from the hook list, and no skill can make a rule or put users' words in a shell", () => {
  for (const [path, value] of Object.entries(PLUGIN_FILES)) {
    assert.deepEqual(
      JSON.parse(Deno.readTextFileSync(`${ROOT}/${path}`)),
      JSON.parse(JSON.stringify(value)),
      "Run: deno task plugin",
    );
  }
  for (const { name } of Deno.readDirSync(`${ROOT}/hooks/plugin/skills`)) {
    const text = Deno.readTextFileSync(`${ROOT}/hooks/plugin/skills/${name}/SKILL.md`);
    assert.doesNotMatch(text, /\$ARGUMENTS|\$\d/);
    for (const [, allowed] of text.matchAll(/Bash\((.*):\*\)/g)) {
      assert.match(allowed, /^footnote (?:quiz|lessons (?:list|propose)|wiki (?:search|get|put|wrap-up|verify))$/);
    }
    assert.equal(text.includes("disable-model-invocation: true"), !name.startsWith("wiki-"));
  }
});

test("another program's hook is left alone, and a wrapped call is not added twice", async (home) => {
  const hooks = [
    { command: "~/bin/check-footnotes.sh --event=stop" },
    { command: "/usr/bin/env", args: ["A=1", "/x/footnote", "--event=stop"] },
    { command: "footnote --event=stop 2>>~/errors" },
  ];
  home.write(settingsOf(home), JSON.stringify({ hooks: { Stop: [{ hooks }] } }));
  await home.ok(["install"]);
  assert.deepEqual(JSON.parse(home.read(settingsOf(home))).hooks.Stop, [{ hooks }]);
});

test("the user's changes since install outlive install and uninstall", async (home) => {
  const file = home.write(settingsOf(home), '{"model": "opus"}');
  await home.ok(["install"]);
  editSettings(home, (settings) => {
    settings.theme = "dark";
    settings.hooks.Stop[0].hooks[0].timeout = 77;
    settings.hooks.SessionEnd[0].matcher = "clear";
  });
  await home.ok(["install"]);
  assert.equal(JSON.parse(home.read(file)).hooks.Stop[0].hooks[0].timeout, 77);
  editSettings(home, (settings) => {
    settings.hooks.SessionEnd[0].matcher = "clear";
  });
  await home.ok(["uninstall"]);
  assert.deepEqual(JSON.parse(home.read(file)), { model: "opus", theme: "dark" });
});

test("hooks that are right already are not moved", async (home) => {
  await home.ok(["install"]);
  editSettings(home, ({ hooks }) => hooks.Stop.push({ hooks: [{ command: "say done" }] }));
  assert.match(await home.ok(["install"]), /need no change/);
});

test("of two keys named hooks, the one that the client reads gets them", async (home) => {
  const file = home.write(
    settingsOf(home),
    '{"hooks": {}, "hooks": {"Odd": 1, "Stop": [1, {"hooks": [{"type": "prompt"}]}]}}',
  );
  await home.ok(["install"]);
  assert.equal(JSON.parse(home.read(file)).hooks.Stop.length, 3);
});

test("settings that another program saves meanwhile are not overwritten", (home) => {
  const file = readSettings(home.write(settingsOf(home), "{}"));
  home.write(file.path, '{"theme": "dark"}');
  const run = { paths: locate((name) => ({ HOME: home.path })[name], "linux"), now: new Date() };
  assert.throws(() => saveSettings(run, file, '{"hooks": {}}'), /saved by another program/);
  assert.equal(home.read(file.path), '{"theme": "dark"}');
});

test("uninstall keeps links and other skills, and a dry run keeps everything", async (home) => {
  const skills = home.folder("dotfiles/skills");
  home.folder(".claude");
  Deno.symlinkSync(skills, `${home.path}/.claude/skills`);
  Deno.symlinkSync(`${home.path}/dotfiles/settings.json`, settingsOf(home));
  await home.ok(["install"]);
  const before = home.files();
  assert.match(await home.ok(["uninstall", "--dry-run"]), /^Remove the hooks[^]*Remove \/learn/);
  assert.deepEqual(home.files(), before);
  await home.ok(["uninstall"]);
  assert.deepEqual([home.read(settingsOf(home)), home.files(`${home.path}/.claude/skills`)], ["{}\n", []]);

  await home.ok(["install"]);
  home.write(`${skills}/mine/SKILL.md`, new Uint8Array([0xe9]));
  home.write(`${skills}/learn/notes.md`, "mine");
  home.write(`${home.path}/dotfiles/copy/SKILL.md`, home.read(`${skills}/learn/SKILL.md`));
  Deno.symlinkSync(`${home.path}/dotfiles/copy`, `${skills}/linked`);
  assert.doesNotMatch(await home.ok(["uninstall"]), /mine|linked/);
  assert.deepEqual(home.files(skills), ["learn/notes.md", "linked", "mine/SKILL.md"]);
}, { posix: true });

test("install removes a slash command that this version lacks, and warns of another footnote", async (home) => {
  home.write(settingsOf(home), '{"enabledPlugins": {"footnote@footnote": true}}');
  assert.match(await home.ok(["install"]), /Another footnote is active/);
  const skills = `${home.path}/.claude/skills`;
  Deno.renameSync(`${skills}/learn`, `${skills}/retired`);
  assert.match(await home.ok(["install"]), /Added \/learn\nRemoved \/retired/);
});

test("uninstall leaves settings that never had the hooks", async (home) => {
  home.write(settingsOf(home), "{}\n");
  assert.match(await home.ok(["uninstall"]), /need no change/);
  assert.equal(home.read(settingsOf(home)), "{}\n");
});

test("install upgrades format 1's hooks, and moves its backups out of the data folder", async (home) => {
  const original = '{"env": {"ANTHROPIC_API_KEY": "hunter2"}, "hooks": {"Stop": [ ]}}';
  const call = (flag, more) => ({ hooks: [{ type: "command", command: BIN, args: [`--event=${flag}`], ...more }] });
  const hooks = {
    SessionStart: [call("session-start"), call("refresh", { async: true })],
    UserPromptSubmit: [call("prompt")],
    PostToolUse: [{ matcher: "Read|Edit|Write|MultiEdit|NotebookEdit", ...call("post-tool-use") }],
    Stop: [call("stop")],
    SessionEnd: [call("session-end")],
  };
  home.write(settingsOf(home), `{"env": {"ANTHROPIC_API_KEY": "hunter2"}, "hooks": ${JSON.stringify(hooks)}}`);
  home.write(`${home.data}/backups/settings-${fingerprint(settingsOf(home))}.2026-12-01.1.bak`, original);
  home.write(`${home.data}/backups/learning-log.2026-12-01.1.bak`, "- mutex (go)");
  assert.match(await findings(home, "note"), /older form that makes Claude wait longer/);

  await home.ok(["install"]);
  const calls = handlers(home.read(settingsOf(home))).map(({ args, async }) => args.join(" ") + (async ? " &" : ""));
  assert.deepEqual(calls, [
    "--event=refresh &",
    "--event=session-start --watched=[]",
    "--event=prompt --watched=[]",
    "--event=stop --background &",
    "--event=session-end --background &",
  ]);
  assert.deepEqual(
    home.files().filter((path) => home.read(`${home.path}/${path}`).includes("hunter2")).map((path) =>
      path.split("/settings")[0]
    ),
    [".claude", ".local/state/footnote", ".local/state/footnote"],
  );
  assert.deepEqual(home.files(`${home.data}/backups`), ["learning-log.2026-12-01.1.bak"]);
  await home.ok(["uninstall"]);
  assert.equal(home.read(settingsOf(home)), original);
});

test("a remote is taken only with --sync, and is not repeated in the refusal", async (home) => {
  assert.doesNotMatch(await home.refused(["install", "https://me:token@example.com/notes"]), /token/);
  assert.match(await home.refused(["install", "--sync", "--no-sync"]), /Choose one/);
  assert.deepEqual(home.files(), []);
});

Deno.test("on Windows, install says that sync and the plugin need Git Bash", () => {
  const said = (enabledPlugins, syncs, os) => warnings({ registered: [], enabledPlugins }, syncs, os).join();
  assert.match(said({}, true, "windows"), /Git Bash/);
  assert.match(said({ "footnote@footnote": true }, false, "windows"), /Git Bash/);
  assert.equal(said({}, false, "windows") + said({}, true, "linux"), "");
});
