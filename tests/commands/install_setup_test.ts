// Staying installed: `deno task setup`, the launcher, and a package manager's links.
import assert from "node:assert/strict";
import { buildLauncher } from "../../scripts/build.ts";
import { ROOT, test } from "../support/home.ts";
import { DENO_DIR, findings, handlers, settingsOf } from "../support/install.ts";

const decode = (bytes) => new TextDecoder().decode(bytes);

/** An unpacked source archive, and a Deno beside it that can be deleted with it. */
function unpack(home) {
  const source = home.folder("downloads/footnote");
  for (const folder of ["core", "hooks", "scripts"]) home.copy(`${ROOT}/${folder}`, `${source}/${folder}`);
  for (const file of ["main.ts", "deno.json", "deno.lock"]) Deno.copyFileSync(`${ROOT}/${file}`, `${source}/${file}`);
  Deno.copyFileSync(Deno.execPath(), `${home.path}/downloads/deno`);
  return source;
}

/** Runs the task behind a loopback proxy, which refuses every download or never answers. Packages are in the cache. */
async function setup(home, source, { env = {}, isSilent = false } = {}) {
  using proxy = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const HTTPS_PROXY = `http://127.0.0.1:${proxy.addr.port}`;
  if (!isSilent) proxy.accept().then((connection) => connection.close(), () => {});
  const { code, stdout, stderr } = await new Deno.Command(`${home.path}/downloads/deno`, {
    args: ["task", "-q", "setup"],
    cwd: source,
    clearEnv: true,
    env: { HOME: home.path, PATH: "/usr/bin:/bin", DENO_DIR, DENO_NO_UPDATE_CHECK: "1", HTTPS_PROXY, ...env },
  }).output();
  return { code, out: decode(stdout), err: decode(stderr) };
}

const builds = (home) => home.files(`${home.path}/.local/lib/footnote`).filter((path) => path.endsWith("/main.js"));

test("setup outlives its source and its Deno, upgrades in one step, and can be removed", async (home) => {
  const source = unpack(home);
  home.bin = `${home.path}/.local/bin/footnote`;
  // People keep such folders on another disk.
  Deno.symlinkSync(home.folder("disk"), home.folder(".local") + "/lib");
  const first = await setup(home, source, { isSilent: true });
  assert.deepEqual([first.code, first.err], [0, ""]);
  assert.match(first.out, /No binary could be built[^]*Registered the hooks[^]*Nothing is broken[^]*export PATH=/);
  assert.doesNotMatch(first.out, /This build needs/);
  assert.deepEqual([...new Set(handlers(home.read(settingsOf(home))).map(({ command }) => command))], [home.bin]);
  await home.stop("Learn next: mutex (go)");

  // Neither a build that fails nor one that does not start takes the old program's place.
  const main = home.read(`${source}/main.ts`);
  const before = await home.ok(["--version"]);
  for (const spoilt of ['import "./missing.ts";', "Deno.exit(1);"]) {
    home.write(`${source}/main.ts`, spoilt);
    assert.equal((await setup(home, source)).code, 1);
    assert.deepEqual([await home.ok(["--version"]), builds(home).length], [before, 1]);
  }

  home.write(`${source}/main.ts`, main);
  home.write(`${source}/core/version.ts`, 'export const VERSION = "9.9.9";');
  const env = { PATH: `${home.path}/.local/bin:/usr/bin:/bin` };
  home.write(settingsOf(home), '{"enabledPlugins": {"footnote@footnote": true}}');
  const withPlugin = await setup(home, source, { env });
  assert.deepEqual([withPlugin.code, /Registered|export PATH=/.test(withPlugin.out)], [0, false]);
  home.write(settingsOf(home), "{}");
  // A runtime that gives no working binary falls back too.
  const last = await setup(home, source, { env: { DENORT_BIN: `${source}/deno.json` } });
  assert.deepEqual([last.code, last.err, builds(home).length], [0, "", 2]);

  Deno.removeSync(`${home.path}/downloads`, { recursive: true });
  assert.equal(await home.ok(["--version"]), "footnote 9.9.9\n");
  assert.deepEqual([await home.terms(), await findings(home)], [["mutex (go)"], ""]);
  const [removal] = /rm -r .*/.exec(await home.ok(["uninstall"]));
  assert.ok(new Deno.Command("sh", { args: ["-c", removal] }).outputSync().success);
  assert.deepEqual(home.files().filter((path) => !path.startsWith(".claude/footnote/")), [
    ".claude/settings.json",
    ".local/lib",
  ]);
}, { posix: true });

test("the command that uninstall prints never takes the data with it", async (home) => {
  for (const folder of ["share", "lib", "state"]) {
    const data = home.folder(`.local/${folder}/footnote`);
    for (const env of [{ FOOTNOTE_HOME: data }, { FOOTNOTE_LOG_PATH: `${data}/log.md` }]) {
      const [removal] = /rm -r .*/.exec(await home.ok(["uninstall"], { env }));
      assert.doesNotMatch(removal, new RegExp(`${folder}/footnote`));
    }
  }
}, { posix: true });

test("hooks name a package manager's link, and outlive the versioned folder behind it", async (home) => {
  const link = `${home.folder("brew/bin")}/footnote`;
  const cellar = `${home.path}/brew/Cellar`;
  buildLauncher(`${ROOT}/main.ts`, home.folder("brew/Cellar/1.0"));
  Deno.symlinkSync("../Cellar/1.0/footnote", link);
  for (
    const [bin, PATH] of [[link, "/usr/bin:/bin"], [`${cellar}/1.0/footnote`, `${home.path}/brew/bin:/usr/bin:/bin`]]
  ) {
    home.bin = bin;
    assert.match(await home.ok(["install"], { env: { PATH } }), /This build needs its folder/);
    assert.ok(handlers(home.read(settingsOf(home))).every(({ command }) => command === link));
    assert.doesNotMatch(home.read(`${home.path}/.claude/skills/wiki-query/SKILL.md`), /Cellar/);
  }
  Deno.renameSync(`${cellar}/1.0`, `${cellar}/1.1`);
  Deno.removeSync(link);
  Deno.symlinkSync("../Cellar/1.1/footnote", link);
  home.bin = link;
  assert.match((await home.start()).context, /Learn next/);
  assert.equal(await findings(home), "");
}, { posix: true });

test("the user's settings for npm, Node and Deno do not reach the program", async (home) => {
  for (const folder of [home.path, home.project]) home.write(`${folder}/.npmrc`, "registry=${UNSET}\n");
  home.write(`${home.project}/deno.json`, "{");
  home.write(`${home.project}/package.json`, "{");
  Object.assign(home.env, {
    NODE_OPTIONS: `--require ${home.path}/missing.cjs`,
    NPM_CONFIG_REGISTRY: "no address",
    DENO_V8_FLAGS: "--no-such-flag",
    DENO_COVERAGE_DIR: `${home.path}/coverage`,
  });
  await home.stop("Learn next: mutex (go)");
  assert.match(home.read(), /mutex/);
  assert.deepEqual(home.files().filter((path) => path.startsWith("coverage")), []);
});

test("with FOOTNOTE_DEBUG, a built program's trace says where a fault arose", async (home) => {
  const trace = await home.refused(["config"], { env: { FOOTNOTE_DEBUG: "1", FOOTNOTE_NOW: "soon" } });
  assert.match(trace, /core\/run\.ts:\d+|at clock /);
});
