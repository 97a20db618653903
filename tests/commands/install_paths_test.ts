// The tool hook is registered only for the paths that lessons name.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { pathPatterns } from "../../core/commands/setup/path_patterns.ts";
import { wantedHooks } from "../../core/commands/setup/registration.ts";
import { patternOf } from "../../core/lessons/rules/globs.ts";
import { matchesPattern } from "../../scripts/bench/client.ts";
import { test } from "../support/home.ts";
import { editSettings, handlers, settingsOf } from "../support/install.ts";

Deno.test("a glob becomes patterns that use only *", () => {
  const cases = {
    "*.sql": ["**/*.sql*"],
    "./db/**": ["**/db/**"],
    "db/": ["**/db/**"],
    "src/**/*.{ts,tsx}": ["**/*.ts*", "**/*.tsx*"],
    "app/(auth)/[id]/my page.tsx": ["**/app/*auth*/*/my page.tsx*"],
    "docs\\guide": ["**/docs/guide*"],
    "v{1..3}/notes": ["**/v*/notes*"],
    "!*.md": ["**"],
  };
  for (const [glob, patterns] of Object.entries(cases)) assert.deepEqual(pathPatterns([glob]), patterns);
  assert.equal(pathPatterns(["{a,b}".repeat(40)]).length, 32);
});

Deno.test("the patterns match every file that the lesson does, wherever the project is", () => {
  const names = ["a", "b", "ab", ".a", "a.b", "(a)", "[a]", "a b", "é", "1"];
  const syntax = ["*", "**", "?", "/", "/", "/**/", "[ab]", "[!b]", "{a,b}", "{a/b,}", "|", "\\", "./", "+"];
  const globs = fc.array(fc.constantFrom(...names, ...syntax), { minLength: 1, maxLength: 5 });
  const deeper = names.flatMap((first) => names.flatMap((second) => [`${first}/${second}`, `${first}/b/${second}`]));
  fc.assert(
    fc.property(globs.map((parts) => parts.join("")), (glob) => {
      const lesson = new RegExp(patternOf([glob]));
      const patterns = pathPatterns([glob]);
      for (const path of [...names, ...deeper].filter((path) => lesson.test(path))) {
        // `db/**` also matches a file named db, which nobody means by it.
        const forms = [`/home/x/${path}`, ...patterns.some((one) => one.endsWith("/**")) ? [`/home/x/${path}/f`] : []];
        assert.ok(patterns.some((pattern) => forms.some((form) => matchesPattern(pattern, form))), path);
      }
    }),
    { seed: 1, numRuns: 1500 },
  );
});

const isToolHook = ({ args }) => args?.[0] === "--event=post-tool-use";

Deno.test("with many globs, or a hook that the user has wrapped, the tool hook runs for every file", () => {
  const folders = (amount) => Array.from({ length: amount }, (_, i) => `part${i}/**`);
  const wrapped = [{ event: "UserPromptSubmit", handler: { command: "X=1 footnote --event=prompt" } }];
  const sameEnding = folders(101).map((folder) => `${folder}/*.ts`);
  for (const [existing, globs] of [[[], folders(21)], [[], sameEnding], [wrapped, []]]) {
    const wanted = wantedHooks("footnote", existing, globs).map(({ handler }) => handler);
    assert.deepEqual(wanted.filter(isToolHook).map((handler) => handler.if), [undefined]);
    assert.doesNotMatch(JSON.stringify(wanted), /--watched/);
  }
});

function watching(home, file = settingsOf(home)) {
  const all = handlers(home.read(file));
  const lists = all.flatMap(({ args = [] }) => args.filter((arg) => arg.startsWith("--watched=")));
  return { lists, rules: all.filter(isToolHook).map((handler) => handler.if) };
}

const SQL = {
  lists: ['--watched=["*.sql"]', '--watched=["*.sql"]'],
  rules: ["Read", "Edit", "Write", "NotebookEdit"].map((tool) => `${tool}(**/*.sql*)`),
};
const addLesson = (home) => home.ok(["lessons", "add", "Migrations are append-only", "--paths", "*.sql"]);

test("the hooks follow the lessons' paths, and the user's other settings stay", async (home) => {
  const file = home.write(settingsOf(home), '{\r\n\t"z": 1.50\r\n}');
  await home.ok(["install"]);
  const installed = home.read(file);
  assert.deepEqual(watching(home), { lists: ["--watched=[]", "--watched=[]"], rules: [] });
  await addLesson(home);
  assert.deepEqual(watching(home), SQL);
  assert.match(await home.ok(["install"]), /need no change/);
  const [{ id }] = await home.json("lessons", "list");
  await home.ok(["lessons", "reject", id]);
  assert.deepEqual(JSON.parse(home.read(file)), JSON.parse(installed));
  await home.ok(["uninstall"]);
  assert.equal(home.read(file), '{\r\n\t"z": 1.50\r\n}');
}, { posix: true });

test("a lessons command keeps the registered program, and brings back no hook that the user removed", async (home) => {
  await home.ok(["install", "--project"]);
  const file = `${home.project}/.claude/settings.json`;
  const { Stop: _removed, ...hooks } = JSON.parse(home.read(file).replaceAll(home.bin, "/opt/footnote")).hooks;
  home.write(file, JSON.stringify({ hooks }));
  await addLesson(home);
  assert.deepEqual(watching(home, file), SQL);
  assert.ok(handlers(home.read(file)).every(({ command }) => command === "/opt/footnote"));
  assert.doesNotMatch(home.read(file), /--event=stop/);
}, { posix: true });

test("a lessons command leaves hooks named by hand, and succeeds whatever the settings hold", async (home) => {
  const call = (event) => [{ hooks: [{ command: home.bin, args: [`--event=${event}`] }] }];
  const byHand = { SessionStart: call("session-start"), Stop: call("stop") };
  const uneditable = {
    Stop: [{ hooks: [{ command: home.bin, args: ["--event=stop", "--background"] }] }],
    PostToolUse: 1,
  };
  for (const text of [JSON.stringify({ hooks: byHand }), JSON.stringify({ hooks: uneditable }), "{,"]) {
    home.write(settingsOf(home), text);
    await home.ok(["lessons", "add", `Keep migration ${text.length} append-only`, "--paths", "*.sql"]);
    assert.equal(home.read(settingsOf(home)), text);
  }
});

test("install watches the paths of a lesson that was written by hand", async (home) => {
  home.write(`${home.data}/lessons/db.md`, "### Keep migrations append-only\n**Paths**: *.sql\n");
  await home.ok(["install"]);
  assert.deepEqual(watching(home), SQL);
}, { posix: true });

test("a lessons file that cannot be read does not stop install", async (home) => {
  home.write(`${home.data}/lessons/general.md`, new Uint8Array([0xff, 0xfe]));
  await home.ok(["install"]);
  assert.deepEqual(watching(home).rules, []);
});

test("a lessons command leaves a hook that the user has wrapped", async (home) => {
  await home.ok(["install"]);
  const wrapped = [{ hooks: [{ type: "command", command: "X=1 footnote --event=prompt" }] }];
  editSettings(home, ({ hooks }) => Object.assign(hooks, { UserPromptSubmit: wrapped }));
  await addLesson(home);
  assert.deepEqual(JSON.parse(home.read(settingsOf(home))).hooks.UserPromptSubmit, wrapped);
  assert.deepEqual(watching(home), { lists: [], rules: [undefined] });
});
