// Machines that sync through a remote in a folder, with the hooks that `install` registers.
import assert from "node:assert/strict";
import { stat } from "../../core/store/read.ts";
import { gitIn } from "./git.ts";
import { Home, IS_WINDOWS } from "./home.ts";

export class Machine extends Home {
  wiki = `${this.data}/wiki`;
  lessons = `${this.data}/lessons`;

  syncHook(event = "SessionStart") {
    const groups = JSON.parse(this.read(`${this.path}/.claude/settings.json`)).hooks[event];
    return groups.flatMap((group) => group.hooks).find(({ command }) => command.endsWith("# footnote-sync"));
  }

  /** Starts sync's hook as the client does. `before` is shell code to run first. */
  spawnSync({ event, payload = {}, env = {}, before = "", detached = false } = {}) {
    const child = new Deno.Command("sh", {
      args: ["-c", before + this.syncHook(event).command],
      cwd: this.project,
      clearEnv: true,
      env: { HOME: this.path, PATH: Deno.env.get("PATH"), GIT_CONFIG_NOSYSTEM: "1", ...this.env, ...env },
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
      detached,
    }).spawn();
    const fed = new Blob([JSON.stringify(payload)]).stream().pipeTo(child.stdin).catch(() => {});
    return { child, done: Promise.all([child.output(), fed]).then(([output]) => output) };
  }

  /** Whatever happens, the hook prints nothing and exits with 0. */
  async sync(options) {
    const { code, stdout, stderr } = await this.spawnSync(options).done;
    assert.deepEqual([code, stdout.length, stderr.length], [0, 0, 0]);
  }

  /** What doctor says about sync. */
  async findings() {
    const { findings } = JSON.parse((await this.run(["doctor", "--json"])).out);
    return findings.filter(({ text }) => /(?<![/-])\bsync|committed/i.test(text));
  }

  /** The lines about sync that a new session shows. */
  async told() {
    const { message } = await this.start(crypto.randomUUID());
    return message.split("\n").filter((line) => /sync|committed/i.test(line)).join("\n");
  }

  /** Writes a page as Claude does, after reading any that is there. */
  async put(slug, text) {
    if (stat(`${this.wiki}/pages/${slug}.md`)) await this.ok(["wiki", "get", slug]);
    await this.ok(["wiki", "put", slug], { input: text });
  }

  /** Every lesson's text and state, sorted. */
  async rules() {
    return (await this.json("lessons", "list", "--all")).map(({ text, state }) => `${text}: ${state}`).sort();
  }

  async lesson(text) {
    return (await this.json("lessons", "list", "--all")).find((lesson) => lesson.text === text);
  }

  edit(path, from, to) {
    const text = this.read(path);
    assert.notEqual(text.replace(from, to), text);
    this.write(path, text.replace(from, to));
  }
}

export class Remote extends Home {
  address = `${this.path}/remote.git`;

  constructor() {
    super();
    gitIn(this, this.path, "init", "-q", "--bare", this.address);
  }

  git(...args) {
    return gitIn(this, this.address, ...args);
  }

  /** Every path and every text that was ever pushed. */
  everything() {
    return this.git("log", "--all", "--patch", "--text");
  }

  /** Changes a branch behind footnote's back. `change` gets the folder of a clone. */
  tamper(branch, change) {
    const clone = `${this.path}/${crypto.randomUUID()}`;
    const exists = this.git("branch", "--list", branch);
    gitIn(this, this.path, "clone", "-q", ...exists ? ["-b", branch] : [], this.address, clone);
    change(clone);
    gitIn(this, clone, "add", "-Af");
    gitIn(this, clone, "commit", "-qm", "Changed");
    gitIn(this, clone, "push", "-q", "origin", `HEAD:refs/heads/${branch}`);
  }
}

/** Syncs the machines in turn, and the first once more, so that each has all that the others had. */
export async function syncAll(...machines) {
  for (const machine of [...machines, ...machines.slice(0, -1)]) await machine.sync();
}

/** A test with a remote and `machines` machines, on which sync is installed unless `installed` is false. */
export function syncTest(name, body, { machines = 2, installed = true } = {}) {
  Deno.test(name, { ignore: IS_WINDOWS }, async () => {
    const remote = new Remote();
    const homes = Array.from({ length: machines }, () => new Machine());
    try {
      if (installed) await Promise.all(homes.map((home) => home.ok(["install", "--sync", remote.address])));
      await body(...homes, remote);
    } finally {
      for (const { path } of [remote, ...homes]) Deno.removeSync(path, { recursive: true });
    }
  });
}
