// A throwaway home in which the built program is run as Claude Code, or a person, would run it.
import assert from "node:assert/strict";
import { dirname, join } from "pathe";

export const ROOT = join(import.meta.dirname, "../..");
export const FIXTURES = join(ROOT, "tests/fixtures");
export const BIN = Deno.env.get("FOOTNOTE_BIN") ?? join(ROOT, "dist/footnote");
export const IS_WINDOWS = Deno.build.os === "windows";

export const fixture = (name) => Deno.readTextFileSync(join(FIXTURES, name));
export const rows = (name) => fixture(name).trim().split("\n").map((line) => JSON.parse(line));
export const logOf = (seen, learned = []) =>
  [
    "# Learning log",
    "",
    "## Seen once",
    ...seen.map((t) => `- ${t}`),
    "",
    "## Learned",
    ...learned.map((t) => `- ${t}`),
    "",
  ].join("\n");
export const numbered = (amount, day = "2027-01-01") =>
  Array.from({ length: amount }, (_, i) => `topic ${i} (test) · ${day}`);
export const dayAfter = (days) => new Date(Date.UTC(2027, 0, 2 + days)).toISOString().slice(0, 10);

export class Home {
  path = join(Deno.realPathSync(Deno.makeTempDirSync({ prefix: "footnote o'test " })));
  data = `${this.path}/.claude/footnote`;
  log = `${this.data}/learning-log.md`;
  project = this.folder("work/app");
  env = { FOOTNOTE_NOW: "2027-01-02T09:00:00" };
  bin = BIN;

  /** Sets the clock to so many days after 2027-01-02. */
  on(days, time = "09:00") {
    this.env.FOOTNOTE_NOW = `${dayAfter(days)}T${time}:00`;
    return this;
  }

  folder(path) {
    Deno.mkdirSync(join(this.path, path), { recursive: true });
    return join(this.path, path);
  }

  write(path, content) {
    Deno.mkdirSync(dirname(path), { recursive: true });
    Deno.writeFileSync(path, typeof content === "string" ? new TextEncoder().encode(content) : content);
    return path;
  }

  read(path = this.log) {
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(Deno.readFileSync(path));
  }

  /** Every file under a folder, relative to it. */
  files(folder = this.path) {
    return [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) =>
      isDirectory ? this.files(`${folder}/${name}`).map((inner) => `${name}/${inner}`) : [name]
    ).sort();
  }

  copy(from, to) {
    for (const file of this.files(from)) this.write(`${to}/${file}`, Deno.readFileSync(`${from}/${file}`));
  }

  spawn(args, { input = "", env = {}, cwd = this.project } = {}) {
    const system = IS_WINDOWS
      ? { USERPROFILE: this.path, SystemRoot: Deno.env.get("SystemRoot") }
      : { PATH: "/usr/bin:/bin" };
    const child = new Deno.Command(this.bin, {
      args,
      cwd,
      clearEnv: true,
      env: { HOME: this.path, ...system, ...this.env, ...env },
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    // A program that refuses its input may leave before reading all of it.
    const fed = new Blob([input]).stream().pipeTo(child.stdin).catch(() => {});
    const text = (bytes) => new TextDecoder().decode(bytes);
    const done = Promise.all([child.output(), fed]).then(([{ code, stdout, stderr }]) => ({
      code,
      out: text(stdout),
      err: text(stderr),
    }));
    return { child, done };
  }

  run(args, options) {
    return this.spawn(args, options).done;
  }

  /** The output of a command that must succeed. */
  async ok(args, options) {
    const { code, out, err } = await this.run(args, options);
    assert.equal(code, 0, err || out);
    return out;
  }

  /** The message of a command that must fail. */
  async refused(args, options) {
    const { code, err } = await this.run(args, options);
    assert.equal(code, 1);
    return err;
  }

  async json(...args) {
    return JSON.parse(await this.ok([...args, "--json"]));
  }

  async terms(section) {
    return (await this.json("list")).filter((term) => !section || term.section === section).map((term) => term.term);
  }

  /** Calls a hook. `asked` holds the lines of its context that are list items. */
  async hook(event, payload = {}, env = {}) {
    const input = JSON.stringify({ session_id: "s1", cwd: this.project, ...payload });
    const out = await this.ok([`--event=${event}`], { input, env });
    const { hookSpecificOutput, systemMessage = "" } = JSON.parse(out || "{}");
    const context = hookSpecificOutput?.additionalContext ?? "";
    return { out, context, message: systemMessage, asked: [...context.matchAll(/^- (.*)/gm)].map((match) => match[1]) };
  }

  start(session = "s1", payload = {}, env = {}) {
    return this.hook("session-start", { session_id: session, source: "startup", ...payload }, env);
  }

  stop(reply, session = "s1", payload = {}) {
    return this.hook("stop", { session_id: session, last_assistant_message: reply, ...payload });
  }

  prompt(prompt, session = "s1", payload = {}, env = {}) {
    return this.hook("prompt", { session_id: session, prompt, ...payload }, env);
  }

  /** A whole session with one reply, which puts the recall check; returns the terms that it was asked. */
  async session(id, reply = "Done.") {
    const { asked } = await this.start(id);
    await this.stop(asked.map((term) => `What is ${term}?\n\n`).join("") + reply, id);
    return asked;
  }
}

export const headless = (session) => ({
  CLAUDE_CODE_SESSION_ID: session,
  CLAUDE_CODE_SESSION_ATTENDED: "0",
  CLAUDE_CODE_ENTRYPOINT: "sdk-cli",
});

/** A test with a home of its own. */
export function test(name, body, { posix = false, ignore = false } = {}) {
  Deno.test(name, { ignore: ignore || posix && IS_WINDOWS }, async () => {
    const home = new Home();
    try {
      await body(home);
    } finally {
      Deno.removeSync(home.path, { recursive: true });
    }
  });
}

/** Fills a home with the data folder that format 1 wrote, all three lanes in use. Its project is ~/work/app. */
export function withFormat1(home) {
  home.copy(`${FIXTURES}/format-1/home`, home.data);
  for (const name of ["gitignore", "gitattributes"]) {
    Deno.renameSync(`${home.data}/dot.${name}`, `${home.data}/.${name}`);
  }
  home.folder("work/app/.git");
}
