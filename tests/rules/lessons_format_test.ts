import assert from "node:assert/strict";
import * as fc from "fast-check";
import { lessonsIn, readLessonFile, withLessons } from "../../core/lessons/formats/lesson_file.ts";
import { briefing } from "../../core/lessons/rules/briefing.ts";
import { hasCue } from "../../core/lessons/rules/cues.ts";
import { detect } from "../../core/lessons/rules/detect.ts";
import { textOf, wordingOf } from "../../core/lessons/rules/lesson.ts";

const read = (text) => readLessonFile(text, "general", []);
const textsIn = (text) => lessonsIn(read(text)).map(textOf);
const entry = (title, id, state = "active", reinforced = 0) => `### ${title}\n${fields(id, state, reinforced)}`;
const fields = (id, state, reinforced) =>
  `**Id**: ${id} | **State**: ${state} | **Discovered**: 2026-12-01 | **Reinforced**: ${reinforced}\n`;

Deno.test("what is typed into a file keeps whatever stands above it", () => {
  for (
    const [file, ...texts] of [
      ["## Never\n- Push to main\n## Always\n- Push to main", "Never: Push to main", "Always: Push to main"],
      ["# Never\n\n## Git\n#### Remote\n1. Force push", "Never: Git: Remote: Force push"],
      ["## Never\n### Git\n- Force push", "Never: Git: - Force push"],
      ["You must not do these.\n\nThey broke prod.\n\n- Push", "You must not do these. They broke prod: Push"],
      ["## Never\n  - Push\n    - even tags\n  - Amend", "Never: Push: - even tags", "Never: Amend"],
      ["## Never\n1) Push", "Never: Push"],
      ["Never\n-----\n* Push", "Never: Push"],
      ["**Don't:**\n- Push\n\n**Do:**\n- Test", "Don't: Push", "Do: Test"],
      ["- Never:\n- Push\n- Always:\n- Test", "Never: Push", "Always: Test"],
      ["- Never:\n  - Push", "Never: - Push"],
      ["Never:\n- Push\n\n### Use tabs", "Never: Push", "Use tabs"],
      [`${entry("Use tabs", "a1")}\nNever:\n- Push`, "Use tabs", "Never: Push"],
      [`## Never\n- Push\n\n${entry("Use tabs", "a1")}`, "Never: Push", "Use tabs"],
      ["# Lessons: general\n- Test so:\n  ```\n  make\n  ```", "Test so:\n```\nmake\n```"],
    ]
  ) assert.deepEqual(textsIn(file), texts, file);
});

Deno.test("a file that git has doubled opens whole, with each lesson once", () => {
  const file = entry("One", "a1", "pending") + entry("Two", "b2") + fields("a1", "active", 2) + entry("Two", "b2") +
    entry("Three", "b2");
  const lessons = lessonsIn(read(file));
  assert.deepEqual(lessons.map(({ title, state, reinforced }) => [title, state, reinforced]), [
    ["One", "active", 2],
    ["Two", "active", 0],
    ["Three", "active", 0],
  ]);
  assert.equal(new Set(lessons.map(({ id }) => id)).size, 3);
});

const WORDS = 'we use never tabs not fix now add the thanks today Ține 日本 .env a? b. c: d, `x` "q" it\'s'.split(" ");
const MARKUP = [
  "```",
  "````",
  "~~~",
  "### T",
  "## N",
  "---",
  "<!--",
  "-->",
  "**Id**: 1",
  "| **State**: rejected",
  "\\| **",
  "…",
  ">",
];
const GAPS = [" ", " ", " ", "  ", "\n", "\n\n", "\n- ", "\n  - ", "\n1. ", "\t", "\r\n"];
const anyText = fc.array(fc.tuple(fc.constantFrom(...WORDS, ...WORDS, ...MARKUP), fc.constantFrom(...GAPS)), {
  minLength: 1,
  maxLength: 40,
})
  .map((pairs) => pairs.flat().join(""));
const [BLANK] = lessonsIn(read(entry("x", "a1")));

Deno.test("any rule is read back exactly as it was saved, and disturbs no other", async () => {
  const property = fc.property(anyText, anyText, (first, second) => {
    const lessonOf = (text, id) => ({
      ...BLANK,
      id,
      ...wordingOf(text),
      example: wordingOf(text).description,
      project: `~/${text}.`,
    });
    const before = read("## Never\n- Push\n");
    const added = read(withLessons(before, [lessonOf(first, "a"), lessonOf(second, "b")], new Set()));
    const edited = read(withLessons(added, [lessonOf(second, "a")], new Set()));
    assert.deepEqual(lessonsIn(added), [...lessonsIn(before), lessonOf(first, "a"), lessonOf(second, "b")]);
    assert.deepEqual(lessonsIn(edited), [...lessonsIn(before), lessonOf(second, "a"), lessonOf(second, "b")]);
    assert.equal(textOf(lessonsIn(added)[1]), first.replaceAll("\r\n", "\n").trim());
  });
  await fc.assert(property, { seed: 13, numRuns: 500 });
});

Deno.test('any rule given to "remember" is kept whole and in order, or what is left out is named', async () => {
  const bare = (text) => text.replace(/^ *(?:-|1\.) /gm, "").replace(/[\s:.?,]+/g, "");
  const request = fc.constantFrom("remember: ", "Remember this:\n", "can you remember that we ", "ține minte: ");
  const property = fc.property(request, anyText, (opening, text) => {
    const prompt = `${opening}keep ${text}`;
    const signal = hasCue(prompt) && detect(prompt);
    assert.equal(signal?.kind, "explicit");
    // Each item of a list repeats the words above the list, so the text is sought piece by piece.
    const kept = bare([...signal.rules.map(({ text }) => text), signal.leftOut].join("\n"));
    let at = 0;
    for (const piece of text.split(/\s+/).filter((piece) => !["-", "1."].includes(piece)).map(bare)) {
      at = kept.indexOf(piece, at);
      assert.ok(at >= 0, `"${piece}" is lost`);
      at += piece.length;
    }
  });
  await fc.assert(property, { seed: 13, numRuns: 1000 });
});

Deno.test("a briefing keeps to its room, and no line of it is dashed", async () => {
  const rules = fc.array(fc.record({ text: anyText.map((text) => textOf(wordingOf(text))), strength: fc.nat(3) }), {
    maxLength: 30,
  });
  const property = fc.property(rules, (given) => {
    const { text, sent, leftOut } = briefing(
      "rules",
      given.map((rule, i) => ({ ...rule, date: `day ${i >> 1}` })),
      600,
    );
    assert.ok(text.length <= 600 && !/^- /m.test(text));
    assert.deepEqual([text.match(/^\* /gm)?.length ?? 0, sent.length + leftOut.length], [sent.length, given.length]);
  });
  await fc.assert(property, { seed: 13, numRuns: 200 });
});
