import assert from "node:assert/strict";
import { headless, test } from "../support/home.ts";
import { found, offered } from "../support/wiki.ts";

test("a wrap-up comes back in its project only, with its age and any later work", async (home) => {
  await home.start("a");
  const wrapUp = (input, cwd) => home.ok(["wiki", "wrap-up"], { input, cwd, env: { CLAUDE_CODE_SESSION_ID: "a" } });
  await wrapUp("## Done\n- Cart\n\n## Next\n- Checkout", home.folder("work/app/src"));
  await wrapUp("## Next\n- Namesake", home.folder("other/app"));
  for (const source of ["startup", "clear", "compact"]) {
    assert.match(
      (await home.on(3).start("b", { source })).context,
      /\(3 days ago\).*\[\[projects\/app-\w+\/state\]\].*\n> ## Done\n> - Cart\n> ## Next\n> - Checkout$/,
    );
  }
  assert.doesNotMatch((await home.start("c", { cwd: home.folder("third/app") })).context, /Checkout|Namesake/);
  assert.deepEqual(await offered(home, "cart checkout namesake"), []);
  const touch = (tool_name) =>
    home.hook("post-tool-use", {
      tool_name,
      transcript_path: "/t/b.jsonl",
      tool_input: { file_path: `${home.project}/a.ts` },
    });
  await touch("Read");
  assert.doesNotMatch((await home.start("d")).context, /b\.jsonl/);
  await touch("Edit");
  assert.match((await home.start("d")).context, /Checkout\nFiles were changed after that wrap-up.* \/t\/b\.jsonl$/);
  await wrapUp(`## Done\n${"- A long story\n".repeat(3000)}## Next\n- Ship`);
  const { context } = await home.start("e");
  assert.ok(context.length < 2200 && context.includes("> - Ship") && !context.includes("b.jsonl"));
  assert.match(await home.ok(["wiki", "resume", "work/app"], { cwd: home.path }), /today[^]*Ship/);
  assert.match(home.read(`${home.data}/wiki/journal/2027-01-02.md`), /Checkout[^]*Namesake/);
});

test("folders side by side keep their own state, and an ignored state stays out of the journal", async (home) => {
  const wrapUp = (folder, text = folder) => home.ok(["wiki", "wrap-up"], { input: text, cwd: home.folder(folder) });
  for (const folder of ["code", "code/x", "code/y"]) await wrapUp(folder);
  const stateIn = async (folder) =>
    (await home.start("s", { cwd: home.folder(folder) })).context.match(/^> (.*)/m)?.[1];
  assert.deepEqual([await stateIn("code/x"), await stateIn("code/x/sub"), await stateIn("code")], [
    "code/x",
    "code/x",
    "code",
  ]);
  home.write(`${home.data}/wiki/.footnoteignore`, "projects/y-*/\n");
  await wrapUp("code/y", "classified");
  assert.deepEqual([await stateIn("code/y"), await found(home, "classified")], ["code", []]);
});

test("a state keeps the user's front matter, shows hand edits in a large wiki, and is not for headless runs", async (home) => {
  for (let i = 0; i < 501; i++) home.write(`${home.data}/wiki/pages/${i}.md`, `# Note ${i}`);
  const file = `${home.data}/wiki/projects/app/state.md`;
  home.write(file, '---\nworking_dir: "~/work/app"\nverify_by_date: 2026-12-01\n---\n');
  await home.ok(["wiki", "wrap-up"], { input: "Ship it" });
  assert.match((await home.start("a")).context, /today; stale[^]*Ship it/);
  home.write(file, '---\nworking_dir: "~/work/app"\nupdated: >-\n  2026-12-30\n---\nBy hand');
  assert.match((await home.start("b")).context, /\(3 days ago\)[^]*By hand/);
  assert.doesNotMatch((await home.start("h", {}, headless("h"))).context, /By hand/);
  home.write(`${home.data}/wiki/.footnoteignore`, "projects/");
  assert.doesNotMatch((await home.start("c")).context, /By hand/);
});
