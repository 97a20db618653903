import assert from "node:assert/strict";
import * as fc from "fast-check";
import { linksIn } from "../../core/wiki/formats/links.ts";
import { relinked, renamingOf } from "../../core/wiki/rules/relink.ts";
import { leadsTo, resolver } from "../../core/wiki/rules/resolve.ts";

const targets = (text) => linksIn(text).map(({ target }) => target);

Deno.test("links are found in every form, and never in code", () => {
  for (
    const [text, ...expected] of [
      ["[b](b.md) and ![pic](img/a.png)", "b.md", "img/a.png"],
      ["[b](../x/b.md#part \"A title\") [c](c.md 'T') [d](d.md (T))", "../x/b.md", "c.md", "d.md"],
      ["[b](My%20note%20%C3%A9.md) [c](<My note.md#top>) [d](100%.md)", "My note é.md", "My note.md", "100%.md"],
      ["[b](a_(b).md) [c](a\\(c.md) [d](d.png?raw=true)", "a_(b).md", "a(c.md", "d.png"],
      ["[![badge](i.png)](b.md) [two\nlines](c.md) [`code`](d.md)", "i.png", "b.md", "c.md", "d.md"],
      ['[b]: b.md\r\n[c]: <c d.md> "Title"\r\n[^1]: note.md\r\n[e]: some words here', "b.md", "c d.md"],
      ["[a](https://a.org/b.md) [b](#top) [c](mailto:a@b.c) [d](//a.org/x) [e]() [f](docs/)"],
      ["\\[a](a.md) [b\\](b.md) c](c.md) `[d](d.md)` <!-- [e](e.md) -->"],
      ["Text\n\n    [[a]]\n\n\t[b](b.md)\n\n# Heading\n    [[c]]\n```\n[d](d.md)\n```\n    [[e]]"],
      ["Text\r\n\r\n    [[a]]\r\n    [[b]]\r\n\r\n> Quote\r\n>\r\n>     [[c]]\r\n"],
      ["Text that goes on\n    [[a]]", "a"],
      ["- one\n\t- [[a]]\n\t\t- [[b]]\n\n1. two\n\n    [[c]]\n\n        [[code]]", "a", "b", "c"],
      ["- a\n  - b\n    - c\n      - d\n\n        [[deep]]\n\nText\n\n    [[code]]", "deep"],
    ]
  ) assert.deepEqual(targets(text), expected, text);
});

Deno.test("a bare link prefers its own folder", () => {
  const files = ["x/setup", "y/setup", "y/deep/only", "x/only", "top", "y/top"].map((slug) => `pages/${slug}.md`);
  const resolve = resolver([...files, "journal/day.md"]);
  for (
    const [text, page, ...expected] of [
      ["[[setup]]", "pages/y/intro.md", "pages/y/setup.md"],
      ["[[setup]]", "pages/z/intro.md", "pages/x/setup.md", "pages/y/setup.md"],
      ["[[only]]", "pages/y/intro.md", "pages/y/deep/only.md"],
      ["[[top]]", "pages/x/intro.md", "pages/top.md"],
      ["[[top]]", "pages/y/intro.md", "pages/y/top.md"],
      ["[a](/top.md)", "pages/y/intro.md", "pages/top.md"],
      ["[a](deep/only)", "pages/y/intro.md", "pages/y/deep/only.md"],
      ["[a](x/setup.md)", "pages/y/intro.md", "pages/x/setup.md"],
      ["[a](../journal/day.md)", "pages/y/intro.md", "journal/day.md"],
      ["[a](../x/setup.md)", "journal/day.md", "pages/x/setup.md"],
    ]
  ) assert.deepEqual(resolve(linksIn(text)[0], page), expected, `${text} in ${page}`);
});

Deno.test("a mended link keeps its style", () => {
  const files = ["pages/x/a.md", "pages/x/b.md", "pages/x/p.png"];
  const mended = (from, to, text) => relinked(renamingOf(files, [[from, to]]), "pages/x/a.md", text);
  assert.equal(
    mended(files[1], "pages/y/new (1).md", '[b](b.md#top "T") [b](<./b.md>) [b](b) [b](/x/b.md) [[b.md]]\n[b]: b.md'),
    '[b](../y/new%20%281%29.md#top "T") [b](<../y/new (1).md>) [b](../y/new%20%281%29) [b](/y/new%20%281%29.md) ' +
      "[[new (1).md]]\n[b]: ../y/new%20%281%29.md",
  );
  assert.equal(mended(files[1], "pages/x/B.md", "[b](./b.md) [[b]]"), "[b](./B.md) [[b]]");
  assert.equal(
    mended(files[0], "pages/a.md", "[b](b.md) ![p](./p.png) [[b]] [c](gone.md)"),
    "[b](x/b.md) ![p](./x/p.png) [[b]] [c](gone.md)",
  );
});

Deno.test("after any rename, each link means the file that it meant", async () => {
  const path = fc.tuple(fc.constantFrom("", "x/", "y/", "x/y/", "a b/"), fc.constantFrom("a", "b", "c (1)"))
    .map(([folder, name]) => `pages/${folder}${name}.md`);
  const step = fc.constantFrom("", "./", "../", "/", "x/", "y/", "../y/", "pages/");
  const link = fc.tuple(step, fc.constantFrom("a", "b", "c (1)")).chain(([step, name]) =>
    fc.constantFrom(`[[${step}${name}]]`, `[t](<${step}${name}.md>)`, `[t](${step}${encodeURI(name)}.md#h)`)
  );
  const property = fc.property(fc.uniqueArray(path, { minLength: 3 }), link, fc.nat(), ([to, ...files], text, n) => {
    const page = files[n % files.length];
    const renaming = renamingOf(files, [[files[0], to]]);
    const moved = (path) => path === files[0] ? to : path;
    const [before] = linksIn(text);
    const [after] = linksIn(relinked(renaming, page, text));
    const meant = renaming.before(before, page);
    if (meant.length !== 1) return assert.deepEqual(after, before);
    assert.deepEqual(renaming.after(after, moved(page)), [moved(meant[0])]);
    const wasPortable = before.form !== "wikilink" && leadsTo(before.target, page, meant[0]);
    if (wasPortable) assert.ok(leadsTo(after.target, moved(page), moved(meant[0])));
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});
