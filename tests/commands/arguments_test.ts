import assert from "node:assert/strict";
import { test } from "../support/home.ts";

test("words reach a command as typed", async (home) => {
  for (const word of ["3.10", "007", "1e3", "true", "a=b"]) await home.ok(["add", word, "--tag", "0x10"]);
  await home.ok(["add", "--tag=git", "--", "--event=stop"]);
  const typed = ["3.10 (0x10)", "007 (0x10)", "1e3 (0x10)", "true (0x10)", "a=b (0x10)", "--event=stop (git)"];
  assert.deepEqual(await home.terms(), typed);
});

test("too few words, too many, and an option with no value are named", async (home) => {
  assert.match(await home.refused(["rename", "a"]), /<new> is missing. See "footnote rename --help"/);
  assert.match(await home.refused(["rename", "a", "b", "c"]), /"c" is one word too many/);
  assert.match(await home.refused(["list", "--tag"]), /--tag.* missing/);
  assert.match(await home.refused(["add", "--force"]), /Put -- before a word that starts with a dash/);
  assert.match(await home.refused(["constructor"]), /no command "constructor"/);
});

test("every command that the help lists has help of its own", async (home) => {
  async function visit(path) {
    const help = await home.ok([...path, "--help"]);
    assert.ok(help.includes(`Usage: ${["footnote", ...path].join(" ")}`), help);
    const names = help.split("\nCommands:")[1]?.match(/(?<=^ {2})[a-z][\w-]*/gm) ?? [];
    for (const name of names) await visit([...path, name]);
  }
  await visit([]);
  assert.equal(await home.ok(["help", "lessons", "add"]), await home.ok(["lessons", "add", "-h"]));
});

test("no output is written over a file of footnote's, by any name", async (home) => {
  await home.ok(["config", "terms-per-day", "5"]);
  const lessons = home.write(`${home.path}/dotfiles/general.md`, "- Use tabs\n");
  home.folder(".claude/footnote/lessons");
  Deno.symlinkSync(lessons, `${home.data}/lessons/general.md`);
  Deno.symlinkSync(home.data, `${home.path}/alias`);
  const own = ["config.txt", "active", "inbox/1.json", "footnote.log", "../footnote/Config.txt"];
  for (
    const path of [...own.map((name) => `${home.data}/${name}`), "~/alias/config.txt", "~/.local/bin/footnote", lessons]
  ) {
    for (const words of [["export", "csv"], ["report"], ["lessons", "export"]]) {
      assert.match(await home.refused([...words, "-o", path]), /holds your data/);
    }
  }
  assert.deepEqual([(await home.json("config"))["terms-per-day"], home.read(lessons)], [5, "- Use tabs\n"]);
}, { posix: true });
