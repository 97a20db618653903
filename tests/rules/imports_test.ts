import assert from "node:assert/strict";
import { dirname, join } from "pathe";
import { walk } from "../../core/store/tree.ts";
import { ROOT } from "../support/home.ts";

const LANES = ["terms", "lessons", "wiki"];
const MAY_IMPORT = {
  hooks: ["sync", ...LANES],
  commands: ["sync", ...LANES],
  sync: LANES,
};

const paths = ["core", "hooks"].flatMap((top) => walk(`${ROOT}/${top}`).files.map((file) => `${top}/${file}`));
const sources = new Map(
  paths.filter((path) => path.endsWith(".ts")).map((path) => [path, Deno.readTextFileSync(`${ROOT}/${path}`)]),
);

/** Lazy and type-only imports too. */
function importsOf(path) {
  return [...sources.get(path).matchAll(/(?:from |import\(\s*)"(\.[^"]+\.ts)"/g)].map(([, to]) =>
    join(dirname(path), to)
  );
}

function layerOf(path) {
  // The Stop hook run by hand is a command, though it reads the host's transcripts.
  if (path === "hooks/by_hand.ts") return "commands";
  return /^hooks|(?<=^core\/)(?:commands|sync|terms|lessons|wiki)(?=\/)/.exec(path)?.[0] ?? "shared";
}

const matching = (pattern) => [...sources.keys()].filter((path) => pattern.test(sources.get(path)));

Deno.test("imports point from hooks and commands to sync, to lanes, and to shared modules", () => {
  const isAllowed = (from, to) => from === to || to === "shared" || MAY_IMPORT[from]?.includes(to);
  const wrong = [...sources.keys()].flatMap((path) =>
    importsOf(path).filter((to) => !isAllowed(layerOf(path), layerOf(to))).map((to) => `${path} imports ${to}`)
  );
  assert.ok(sources.size > 50);
  assert.deepEqual(wrong, ["hooks/by_hand.ts imports hooks/transcript.ts"]);
});

Deno.test("no import leads back to where it began", () => {
  const cleared = new Set();
  function follow(trail) {
    const path = trail.at(-1);
    if (cleared.has(path)) return;
    assert.equal(trail.indexOf(path), trail.length - 1, `A circle: ${trail.join(" → ")}`);
    for (const next of importsOf(path)) follow([...trail, next]);
    cleared.add(path);
  }
  for (const path of sources.keys()) follow([path]);
  assert.equal(cleared.size, sources.size);
});

Deno.test("rules and formats touch no file, clock or environment", () => {
  const impure =
    /Deno\.|new Date\(\)|Date\.now|(?<!import type .*)store\/(?!paths)\w+\.ts|(?<!import type .*)\/store\.ts/;
  assert.deepEqual(matching(impure).filter((path) => /\/(?:rules|formats)\//.test(path)), []);
});

Deno.test("only the store writes files, and lanes never print", () => {
  const writers = matching(/Deno\.(?:write|rename|remove|mkdir|chmod|copy|truncate)|write: true/);
  assert.deepEqual(writers.filter((path) => !path.startsWith("core/store/")), []);
  const printers = matching(/output\.ts|Deno\.std(?:out|err)/);
  assert.deepEqual(printers.filter((path) => [...LANES, "sync"].includes(layerOf(path))), []);
});
