import assert from "node:assert/strict";
import { worthKeeping } from "../../core/store/backups.ts";
import { absolute, locate, portable } from "../../core/store/paths.ts";
import { rootsOf } from "../../core/store/sandbox.ts";
import { clip } from "../../core/text/plain.ts";
import { permissionFlags } from "../../scripts/flags.ts";
import { dayAfter } from "../support/home.ts";

Deno.test("Windows paths come from USERPROFILE and keep their drive", () => {
  const env = { USERPROFILE: "c:\\Users\\A B", HOME: "/c/Users/A B", FOOTNOTE_LOG_PATH: "D:\\terms.md" };
  const paths = locate((name) => env[name], "windows");
  assert.deepEqual([paths.home, paths.log, paths.schedule], [
    "C:/Users/A B/.claude/footnote",
    "D:/terms.md",
    "D:/schedule.json",
  ]);
  assert.equal(absolute("~\\notes\\", paths.user), "C:/Users/A B/notes");
  assert.equal(absolute("..\\x", paths.user, () => "E:\\a\\b"), "E:/a/x");
  assert.equal(absolute("D:\\", paths.user), "D:/");
  assert.deepEqual([portable(paths.home, paths.user), portable("C:/Users/A Bc", paths.user)], [
    "~/.claude/footnote",
    "C:/Users/A Bc",
  ]);
});

Deno.test("a Windows build is granted, and gives up, every drive root", () => {
  const roots = rootsOf("windows");
  assert.deepEqual([roots.length, roots[0], roots.at(-1), rootsOf("darwin")], [26, "A:\\", "Z:\\", ["/"]]);
  assert.ok(permissionFlags("windows").includes(`--allow-write=${roots.join(",")}`));
  assert.doesNotMatch(permissionFlags("linux").join(" "), /allow-(?:net|run|ffi|sys|all|import)/);
});

Deno.test("backups stay few, span weeks, and keep the last full one through any burst", () => {
  let kept = [];
  const take = (day, size) => {
    const all = [{ day: dayAfter(day), size }, ...kept];
    const keep = worthKeeping(all);
    kept = all.filter((backup) => keep.has(backup));
  };
  for (let day = 0; day < 100; day++) for (let i = 0; i < 5; i++) take(day, 9000 - day);
  assert.ok(kept.length <= 23 && kept.some(({ day }) => day > dayAfter(40) && day < dayAfter(57)));
  for (let i = 0; i < 1000; i++) take(99 + Math.floor(i / 5), 300 + i);
  assert.ok(kept.length <= 23 && kept.some(({ size }) => size === 9000 - 99));
});

Deno.test("cut text is well-formed", () => {
  assert.deepEqual([clip("ab😀cd", 4), clip("ab😀cd", 5), clip("ab", 2)], ["ab…", "ab😀…", "ab"]);
});
