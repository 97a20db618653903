import assert from "node:assert/strict";
import { buildBinary, buildLauncher, buildWithOldDeno } from "../../scripts/build.ts";
import { IS_WINDOWS, ROOT, test } from "../support/home.ts";

const LOOPBACK = { hostname: "127.0.0.1", port: 0, onListen() {} };

/** The probe is built as the program under test was: by the same compiler, as a binary, or as a launcher. */
function useProbe(home) {
  const entry = `${ROOT}/tests/sandbox/probe/main.ts`;
  const folder = home.folder("probe");
  const compiler = Deno.env.get("FOOTNOTE_COMPILER");
  if (compiler) buildWithOldDeno(entry, folder, compiler);
  else if (Deno.env.get("FOOTNOTE_BIN")) buildBinary(entry, folder);
  else buildLauncher(entry, folder);
  home.bin = `${folder}/footnote${IS_WINDOWS ? ".exe" : ""}`;
}

test("the runtime refuses all but the transcript, the data folder and the log's own files", async (home) => {
  useProbe(home);
  let requests = 0;
  await using server = Deno.serve(LOOPBACK, () => new Response(`${++requests}`));
  const [outside, beside, transcript] = ["private.txt", "notes/diary.md", "t.jsonl"].map((name) =>
    home.write(`${home.path}/${name}`, "mine")
  );
  for (const env of [{}, { FOOTNOTE_LOG_PATH: `${home.path}/notes/log.md` }]) {
    const input = JSON.stringify({ transcript_path: transcript });
    const results = JSON.parse(await home.ok([outside, beside, `${server.addr.port}`], { input, env }));
    const unrefused = Object.entries(results).filter(([, result]) => result !== "refused");
    assert.equal(Object.keys(results).length, 19);
    assert.deepEqual(unrefused, [["read the transcript", "allowed"], ["write the data folder", "allowed"], [
      "write the log",
      "allowed",
    ]]);
  }
  assert.deepEqual([requests, ...[outside, beside, transcript].map((path) => home.read(path))], [
    0,
    "mine",
    "mine",
    "mine",
  ]);
});

test("a payload cannot widen the sandbox by naming a folder as its transcript", async (home) => {
  useProbe(home);
  const outside = home.write(`${home.path}/private.txt`, "mine");
  const results = JSON.parse(
    await home.ok([outside, outside, "0"], { input: JSON.stringify({ transcript_path: home.path }) }),
  );
  assert.equal(results["read outside"], "refused");
});

test("a launcher fetches no code, even before it narrows and from a host that is allowed", async (home) => {
  let requests = 0;
  await using server = Deno.serve(LOOPBACK, () => new Response(`${++requests}`));
  const host = `127.0.0.1:${server.addr.port}`;
  buildLauncher(home.write(`${home.path}/main.ts`, "await import(Deno.args[0]);"), home.folder("fetcher"));
  home.bin = `${home.path}/fetcher/footnote`;
  home.write(home.bin, home.read(home.bin).replace("--no-prompt", `--no-prompt --allow-import=${host}`));
  await home.refused([`http://${host}/code.js`]);
  assert.equal(requests, 0);
}, { posix: true });
