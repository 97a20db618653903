import assert from "node:assert/strict";
import { dirname, join } from "pathe";
import { walk } from "../../core/store/tree.ts";
import { ROOT } from "../support/home.ts";

const LANES = ["terms", "lessons", "wiki"];
const sources = ["core", "hooks"].flatMap((top) => walk(`${ROOT}/${top}`).files.map((file) => `${top}/${file}`))
  .filter((path) => path.endsWith(".ts")).map((path) => ({ path, text: Deno.readTextFileSync(`${ROOT}/${path}`) }));
const layerOf = (path) => /^hooks|(?<=^core\/)(?:commands|sync|terms|lessons|wiki)(?=\/)/.exec(path)?.[0] ?? "shared";

Deno.test("imports point from hooks and commands to lanes, and from lanes to shared modules", () => {
  const wrong = sources.flatMap(({ path, text }) =>
    [...text.matchAll(/(?:from |import\()"(\.[^"]+\.ts)"/g)].map((match) => join(dirname(path), match[1])).filter(
      (target) => {
        const [from, to] = [layerOf(path), layerOf(target)];
        return from !== to && to !== "shared" &&
          !(["hooks", "commands", "sync"].includes(from) && [...LANES, "sync"].includes(to)) &&
          !(from === "hooks" && to === "commands");
      },
    ).map((target) => `${path} imports ${target}`)
  );
  assert.deepEqual([sources.length > 50, wrong], [true, []]);
});

Deno.test("only the store writes files, and lanes never print", () => {
  const matching = (pattern) => sources.filter(({ text }) => pattern.test(text)).map(({ path }) => path);
  assert.deepEqual(
    matching(/Deno\.(?:write|rename|remove|mkdir|chmod|copy|truncate)|write: true/).filter((path) =>
      !path.startsWith("core/store/")
    ),
    [],
  );
  assert.deepEqual(matching(/output\.ts|Deno\.std(?:out|err)/).filter((path) => LANES.includes(layerOf(path))), []);
});
