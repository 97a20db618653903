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
