import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";

const SCRIPT = fileURLToPath(new URL("../scripts/install.sh", import.meta.url));
const ARCHIVE = "footnote-x86_64-unknown-linux-gnu.tar.gz";
const test = (name, fn) => Deno.test({ name: `install.sh ${name}`, ignore: Deno.build.os === "windows", fn });
const writeProgram = (path, body) => Deno.writeTextFile(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });

/** An empty home on a pretended platform, and a loopback server for `files`. */
async function setUp({ system = "Linux", machine = "x86_64", libc = "GNU libc" } = {}) {
  const root = await Deno.realPath(await Deno.makeTempDir());
  const [home, tools, stage] = ["user's home", "tools", "stage"].map((name) => `${root}/${name}`);
  for (const dir of [home, tools, stage]) await Deno.mkdir(dir);
  await writeProgram(`${tools}/uname`, `case $1 in -s) echo ${system} ;; -m) echo ${machine} ;; esac`);
  await writeProgram(`${tools}/ldd`, `echo ${libc} >&2`);

  const files = new Map();
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
    const body = files.get(new URL(request.url).pathname.slice(1));
    return new Response(body, { status: body ? 200 : 404 });
  });
  const env = {
    HOME: home,
    PATH: `${tools}:/usr/bin:/bin`,
    FOOTNOTE_DOWNLOAD_URL: `http://127.0.0.1:${server.addr.port}/`,
  };
  async function sh(args, extra = {}) {
    const options = { args, cwd: home, env: { ...env, ...extra }, clearEnv: true };
    const { code, stdout, stderr } = await new Deno.Command("/bin/sh", options).output();
    return { code, stdout: new TextDecoder().decode(stdout), stderr: new TextDecoder().decode(stderr) };
  }

  return {
    home,
    env,
    files,
    sh,
    bin: `${home}/.local/bin`,
    install: (extra) => sh([SCRIPT], extra),
    async publish(program, name = ARCHIVE) {
      await writeProgram(`${stage}/footnote`, program);
      await Deno.writeTextFile(`${stage}/LICENSE`, "licence");
      await new Deno.Command("tar", { args: ["-czf", name, "footnote", "LICENSE"], cwd: stage }).output();
      files.set(name, await Deno.readFile(`${stage}/${name}`));
      const sum = createHash("sha256").update(files.get(name)).digest("hex");
      files.set("SHA256SUMS", `${"0".repeat(64)}  footnote-other.zip\n${sum}  ${name}\n`);
    },
    async [Symbol.asyncDispose]() {
      await server.shutdown();
      await Deno.remove(root, { recursive: true });
    },
  };
}

const list = (dir) => Array.from(Deno.readDirSync(dir), (entry) => entry.name);

test("installs into a home with a space and an apostrophe, and prints commands that work there", async () => {
  await using box = await setUp();
  await box.publish('echo "new $1"');
  const { code, stdout, stderr } = await box.install();
  assert.equal(code, 0, stderr);
  assert.deepEqual(list(box.bin), ["footnote"]);
  assert.match(stdout, /is not on your PATH/);
  const [addToPath, connect] = stdout.match(/^ {2}.*/gm);
  assert.equal((await box.sh(["-c", connect])).stdout, "new install\n");
  assert.equal((await box.sh(["-c", `${addToPath}; footnote doctor`])).stdout, "new doctor\n");
});

test("replaces an older binary in FOOTNOTE_INSTALL_DIR without writing into it", async () => {
  await using box = await setUp();
  const env = { FOOTNOTE_INSTALL_DIR: "my bin/", PATH: `${box.home}/my bin:${box.env.PATH}` };
  await box.publish("echo old");
  await box.install(env);
  await Deno.link(`${box.home}/my bin/footnote`, `${box.home}/running`);
  await box.publish("echo new");
  const { stdout } = await box.install(env);
  assert.doesNotMatch(stdout, /not on your PATH/);
  assert.match(stdout, /^ {2}footnote install$/m);
  assert.equal((await box.sh(["-c", "footnote; ./running"], env)).stdout, "new\nold\n");
});

for (
  const [system, machine, target] of [
    ["Linux", "aarch64", "aarch64-unknown-linux-gnu"],
    ["Darwin", "x86_64", "x86_64-apple-darwin"],
    ["Darwin", "arm64", "aarch64-apple-darwin"],
  ]
) {
  test(`picks ${target} on ${system} ${machine}`, async () => {
    await using box = await setUp({ system, machine });
    await box.publish("true", `footnote-${target}.tar.gz`);
    const { code, stdout, stderr } = await box.install();
    assert.equal(code, 0, stderr);
    assert.equal(stdout.includes("xattr -d com.apple.quarantine"), system === "Darwin");
  });
}

for (
  const [fault, spoil, message] of [
    ["a wrong sum", (box) => box.files.set(ARCHIVE, "changed"), /does not match its SHA-256 sum/],
    ["an unlisted archive", (box) => box.files.set("SHA256SUMS", "\n"), /does not list/],
    ["a missing archive", (box) => box.files.delete(ARCHIVE), /could not download .*\.tar\.gz/],
    ["missing sums", (box) => box.files.delete("SHA256SUMS"), /could not download .*SHA256SUMS/],
    ["a binary that does not start", (box) => box.publish("exit 1"), /does not start here/],
  ]
) {
  test(`keeps the older binary after ${fault}`, async () => {
    await using box = await setUp();
    await box.publish("echo old");
    await box.install();
    await box.publish("echo new");
    await spoil(box);
    const { code, stderr } = await box.install();
    assert.equal(code, 1);
    assert.match(stderr, message);
    assert.deepEqual(list(box.bin), ["footnote"]);
    assert.equal((await box.sh([`${box.bin}/footnote`])).stdout, "old\n");
  });
}

for (
  const [what, platform, env, message] of [
    ["an unsupported system", { system: "FreeBSD" }, {}, /no build for FreeBSD x86_64/],
    ["an unsupported processor", { machine: "armv7l" }, {}, /no build for Linux armv7l/],
    ["Git Bash", { system: "MINGW64_NT-10.0" }, {}, /install\.ps1/],
    ["musl", { libc: "musl libc" }, {}, /musl.*glibc/],
    ["a missing address", {}, { FOOTNOTE_DOWNLOAD_URL: "" }, /Set FOOTNOTE_DOWNLOAD_URL/],
  ]
) {
  test(`explains ${what} and writes nothing`, async () => {
    await using box = await setUp(platform);
    await box.publish("true");
    const { code, stderr } = await box.install(env);
    assert.equal(code, 1);
    assert.match(stderr, message);
    assert.deepEqual(list(box.home), []);
  });
}
