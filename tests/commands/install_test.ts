import assert from "node:assert/strict";
import * as fc from "fast-check";
import { registrations } from "../../core/commands/setup/hook_list.ts";
import { withHooks, withoutHooks } from "../../core/commands/setup/settings_file.ts";
import { PLUGIN_FILES } from "../../scripts/plugin.ts";
import { BIN, logOf, numbered, ROOT, test } from "../support/home.ts";

const settingsOf = (home) => `${home.path}/.claude/settings.json`;
const handlers = (text) => Object.values(JSON.parse(text.trim()).hooks).flat().flatMap((group) => group.hooks);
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
    assert.equal(
      handlers(installed).filter(({ command, args, timeout }) =>
        command === BIN.replaceAll("\\", "/") && args && timeout
      ).length,
      6,
    );
    assert.match(await home.ok(["install"]), /^The hooks in .* need no change.\n\nStart/);
    assert.equal(home.read(file), installed);
    await home.ok(["uninstall"]);
    assert.equal(home.read(file), original);
    assert.deepEqual(home.files().filter((path) => !path.includes("/footnote/")), [".claude/settings.json"]);
  });
}

Deno.test("adding hooks to any settings only inserts text, and removing them undoes it", async () => {
  const wanted = registrations((flag) => ({ command: "ours", args: [flag] }));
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
  for (const text of ['{\n"a": 1,\n}', "{\n// mine\n}", "[]", '{"hooks": []}']) {
    home.write(settingsOf(home), text);
    assert.match(
      await home.refused(["install"]),
      /left untouched: (?:it is not valid JSON \(line \d|its "hooks" is not an object)/,
    );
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
  assert.deepEqual([Deno.statSync(target).mode & 0o777, handlers(home.read(target)).length], [0o640, 6]);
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
  assert.equal(handlers(home.read(settingsOf(home))).length, 6);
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
  assert.equal(handlers(await home.ok(["install", "--print"])).length, 6);
  assert.deepEqual(home.files(), []);
  await home.ok(["install", "--project"]);
  assert.equal(handlers(home.read(`${home.project}/.claude/settings.json`)).length, 6);
  await home.ok(["uninstall", "--project"]);
  assert.deepEqual(home.files(home.project), []);
});

test("doctor names each thing that is broken, with its remedy", async (home) => {
  const faults = async () => {
    const { code, out } = await home.run(["doctor", "--json"]);
    const found = JSON.parse(out).findings.filter(({ level }) => level === "broken");
    assert.ok(code === Number(found.length > 0) && found.every(({ remedy }) => remedy));
    return found.map(({ text }) => text).join("\n");
  };
  assert.match(await faults(), /No footnote hook is registered/);
  await home.ok(["install"]);
  home.write(home.log, logOf(numbered(5)));
  await home.session("a");
  await home.ok(["off"]);
  assert.equal(await faults(), "");
  assert.match(
    await home.ok(["doctor"]),
    /is muted[^]*session-start last ran 2027-01-02 09:00[^]*Refused: read the rest of the disk, .*network, subprocesses, FFI/,
  );

  const settings = JSON.parse(home.read(settingsOf(home)));
  const withSettings = (more) => (home.write(settingsOf(home), JSON.stringify({ ...settings, ...more })), faults());
  assert.match(
    await withSettings({ enabledPlugins: { "footnote@footnote": true } }),
    /Registered twice[^]*not on PATH/,
  );
  const installPath = home.folder("node-plugin");
  home.write(`${installPath}/hooks/footnote-activate.js`, "");
  home.write(
    `${home.path}/.claude/plugins/installed_plugins.json`,
    JSON.stringify({ plugins: { "footnote@footnote": [{ installPath }] } }),
  );
  assert.match(await faults(), /^The Node footnote is still active/);
  settings.hooks.Stop[0].hooks[0].command = `${home.path}/gone/footnote`;
  assert.match(await withSettings({}), /gone\/footnote, which does not exist/);
  Deno.removeSync(home.log);
  assert.match(await faults(), /5 terms .* can be restored/);
  home.write(home.log, new Uint8Array([0xff, 0xfe]));
  assert.match(await faults(), /not UTF-8/);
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
  const hooks = [{ command: "~/bin/check-footnotes.sh --event=stop" }, {
    command: "/usr/bin/env",
    args: ["A=1", "/x/footnote", "--event=stop"],
  }];
  home.write(settingsOf(home), JSON.stringify({ hooks: { Stop: [{ hooks }] } }));
  await home.ok(["install"]);
  assert.deepEqual(JSON.parse(home.read(settingsOf(home))).hooks.Stop, [{ hooks }]);
});
