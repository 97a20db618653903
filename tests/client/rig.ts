// The real Claude Code in a throwaway home, talking only to the mock API. Linux and macOS; sessions need tmux.
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { MockApi } from "./mock_api.ts";

const CLIENT_VERSION = "2.1.358";
const DUMMY_KEY = "dummy-key-that-only-the-mock-accepts";
const ENDED = "The client ended with status";
const HERE = dirname(fileURLToPath(import.meta.url));

export interface Launch {
  /** Defaults to `rig.project`. */
  cwd?: string;
  /** Added to `rig.env`. */
  env?: Record<string, string>;
  args?: string[];
}

export class Rig implements AsyncDisposable {
  readonly home: string;
  readonly project: string;
  /** A second trusted folder. */
  readonly otherProject: string;
  /** The whole environment of everything that the rig starts. */
  readonly env: Record<string, string>;
  api!: MockApi;
  #client = "";
  #root: string;
  #sessions = 0;
  /** Put before a command, enters the loopback-only network namespace; empty where there is none. */
  #enter: string[] = [];
  #cleanup = new AsyncDisposableStack();

  private constructor(root: string) {
    this.#root = root;
    // Retried, because an async hook outlives the client and may still be writing.
    this.#cleanup.defer(async () => void await until(() => Deno.remove(root, { recursive: true }).then(() => true)));
    this.home = join(root, "user's home");
    this.project = join(this.home, "project");
    this.otherProject = join(this.home, "other-project");
    this.env = {
      HOME: this.home,
      PATH: "/usr/bin:/bin",
      TMPDIR: join(root, "tmp"),
      LANG: "C.UTF-8",
      ANTHROPIC_API_KEY: DUMMY_KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    };
  }

  static async create(): Promise<Rig> {
    const client = await findClient();
    const rig = new Rig(await Deno.realPath(await Deno.makeTempDir({ prefix: "footnote-" })));
    rig.#client = client;
    try {
      for (const dir of [rig.project, rig.otherProject, rig.env.TMPDIR]) await Deno.mkdir(dir, { recursive: true });
      await rig.#connect();
    } catch (error) {
      await rig[Symbol.asyncDispose]();
      throw error;
    }
    return rig;
  }

  get isolated(): boolean {
    return this.#enter.length > 0;
  }

  /** Writes text as it is and anything else as JSON, relative to the home. Returns the absolute path. */
  async write(path: string, data: unknown, mode?: number): Promise<string> {
    const file = resolve(this.home, path);
    await Deno.mkdir(dirname(file), { recursive: true });
    await Deno.writeTextFile(file, typeof data === "string" ? data : JSON.stringify(data, null, 2), { mode });
    return file;
  }

  read(path: string): Promise<string> {
    return Deno.readTextFile(resolve(this.home, path));
  }

  /** Runs any program as this home's user would. A non-zero exit is returned, not thrown. */
  exec(program: string, { cwd = this.project, env, args = [] }: Launch = {}) {
    return run([...this.#enter, program, ...args], { cwd, env: { ...this.env, ...env }, clearEnv: true });
  }

  /** Runs the client to its end, as in `claude({ args: ["plugin", "list"] })`. */
  claude(launch: Launch) {
    return this.exec(this.#client, launch);
  }

  headless(prompt: string, launch: Launch = {}) {
    return this.claude({ ...launch, args: ["-p", prompt, ...launch.args ?? []] });
  }

  /** Opens a terminal session and waits for its input box. Permissions are asked for, unless `args` names a mode. */
  async interactive({ cwd = this.project, env, args = [] }: Launch = {}): Promise<Session> {
    await this.#answerFirstRunDialogs(env?.CLAUDE_CONFIG_DIR ?? this.env.CLAUDE_CONFIG_DIR ?? this.home);
    const server = [await which("tmux"), "-u", "-f", "/dev/null", "-S", join(this.#root, `tmux${this.#sessions++}`)];
    const tmux = async (...words: string[]) => {
      const result = await this.exec(server[0], { cwd, env, args: [...server.slice(1), ...words] });
      if (result.code) throw new Error(`tmux ${words[0]}: ${result.stderr}`);
      return result.stdout;
    };
    const mode = args.includes("--permission-mode") ? [] : ["--permission-mode", "default"];
    // A shell outlives the client and reports its end, because tmux can miss the exit of its own child.
    const shell = ["sh", "-c", `"$@"; echo "${ENDED} $?"; exec cat`, "sh"];
    await tmux(
      ...["set", "-g", "remain-on-exit", "on", ";", "new-session", "-d", "-x", "200", "-y", "100"],
      ...[...shell, this.#client, ...mode, ...args],
    );
    const session = new Session(tmux);
    this.#cleanup.defer(async () => {
      await session.kill();
      await tmux("kill-server");
    });
    await session.waitFor("❯");
    return session;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#cleanup.disposeAsync();
  }

  async #connect(): Promise<void> {
    const asRoot = Deno.uid() === 0;
    const unshare = ["unshare", asRoot ? "-n" : "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];
    const env = { ...this.env, PATH: "/usr/bin:/bin:/usr/sbin:/sbin", DENO_DIR: join(this.#root, "deno") };
    const probe = await run([...unshare, "nsenter", "--version"], { env, clearEnv: true }).catch(() => undefined);
    if (probe?.code !== 0) {
      this.api = this.#cleanup.use(new MockApi());
      const url = `http://127.0.0.1:${this.api.port}`;
      // With no namespace, the mock is also the proxy for every other host, and it refuses them all.
      Object.assign(this.env, { ANTHROPIC_BASE_URL: url, HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: "127.0.0.1" });
      return;
    }
    const socket = join(this.#root, "api");
    this.api = this.#cleanup.use(new MockApi(socket));
    const door = new Deno.Command(unshare[0], {
      args: [...unshare.slice(1), Deno.execPath(), "run", "-A", "--no-config", join(HERE, "mock_api.ts"), socket],
      env: { ...env, DENO_NO_UPDATE_CHECK: "1" },
      clearEnv: true,
      stdin: "piped",
      stdout: "piped",
    }).spawn();
    const output = door.stdout.getReader();
    this.#cleanup.defer(async () => void await Promise.all([door.stdin.close(), output.cancel(), door.status]));
    const port = Number(new TextDecoder().decode((await output.read()).value));
    if (!port) throw new Error("The mock API did not start in the network namespace.");
    this.env.ANTHROPIC_BASE_URL = `http://127.0.0.1:${port}`;
    this.#enter = ["nsenter", "-t", String(door.pid), "-n", ...asRoot ? [] : ["-U", "--preserve-credentials"], "--"];
  }

  async #answerFirstRunDialogs(folder: string): Promise<void> {
    const file = join(folder, ".claude.json");
    const state = JSON.parse(await this.read(file).catch(() => "{}"));
    state.hasCompletedOnboarding = true;
    state.customApiKeyResponses = { approved: [DUMMY_KEY.slice(-20)], rejected: [] };
    for (const project of [this.project, this.otherProject]) {
      state.projects = { ...state.projects, [project]: { ...state.projects?.[project], hasTrustDialogAccepted: true } };
    }
    await this.write(file, state);
  }
}

export class Session {
  constructor(private tmux: (...words: string[]) => Promise<string>) {}

  /** What the terminal shows and has scrolled past, without blank lines. */
  async screen(): Promise<string> {
    return (await this.tmux("capture-pane", "-p", "-J", "-S", "-")).replace(/\s+$/gm, "");
  }

  /** Returns the screen once it shows `text`; throws, quoting the screen, if it does not in time. */
  async waitFor(text: string | RegExp, ms?: number): Promise<string> {
    let screen = "";
    await until(async () => {
      screen = await this.screen();
      return typeof text === "string" ? screen.includes(text) : text.test(screen);
    }, ms).catch((cause) => {
      throw new Error(`The screen never showed ${text}:\n${screen}`, { cause });
    });
    return screen;
  }

  /** Types one line and presses Enter. */
  async type(line: string): Promise<void> {
    // As hex, because tmux reads a trailing semicolon as its own syntax.
    await this.keys("-H", ...Array.from(new TextEncoder().encode(line), (byte) => byte.toString(16)));
    // An Enter that comes with the text counts as part of a paste.
    await sleep(400);
    await this.keys("Enter");
  }

  /** Presses keys by their tmux names: "Enter", "Escape", "C-c". */
  async keys(...names: string[]): Promise<void> {
    await this.tmux("send-keys", ...names);
  }

  /** Types /exit, waits for the client to end and returns the last screen. */
  async quit(): Promise<string> {
    await this.type("/exit");
    return this.waitFor(ENDED);
  }

  /** Ends the client and its process group with no chance to run hooks. */
  async kill(): Promise<void> {
    const pane = async () => (await this.tmux("display", "-p", "#{pane_dead} #{pane_pid}")).split(" ").map(Number);
    const [dead, pid] = await pane();
    if (dead) return;
    Deno.kill(-pid, "SIGKILL");
    await until(async () => (await pane())[0]);
  }
}

/** Polls until `check` gives something truthy, and returns that. An error thrown by `check` counts as "not yet". */
export async function until<T>(check: () => T | Promise<T>, ms = 20_000): Promise<T> {
  let cause: unknown;
  for (const deadline = Date.now() + ms; Date.now() < deadline; await sleep(50)) {
    try {
      const value = await check();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
  }
  throw new Error(`Still false after ${ms} ms: ${check}`, { cause });
}

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

async function run([program, ...args]: string[], options: Deno.CommandOptions = {}, ms = 60_000) {
  const { code, stdout, stderr } = await new Deno.Command(program, {
    ...options,
    args,
    stdin: "null",
    signal: AbortSignal.timeout(ms),
  }).output();
  return { code, stdout: new TextDecoder().decode(stdout), stderr: new TextDecoder().decode(stderr) };
}

/** Looks on the caller's PATH, which may be longer than the rig's. */
async function which(program: string): Promise<string> {
  const { code, stdout } = await run(["sh", "-c", 'command -v "$0"', program]);
  if (code) throw new Error(`The client tests need ${program} on PATH.`);
  return stdout.trim();
}

async function findClient(): Promise<string> {
  const given = Deno.env.get("CLAUDE_BIN");
  if (given) return resolve(given);
  const name = `@anthropic-ai/claude-code-${Deno.build.os}-${Deno.build.arch === "aarch64" ? "arm64" : "x64"}`;
  const cache = join(HERE, "../../dist/tools", `claude-code-${CLIENT_VERSION}`);
  await Deno.mkdir(cache, { recursive: true });
  // Test files may start together; the marker tells a finished install from an interrupted one.
  using marker = await Deno.open(join(cache, "installed"), { create: true, write: true });
  await marker.lock(true);
  if (!(await marker.stat()).size) {
    const flags = ["--prefix", cache, "--no-save", "--no-audit", "--no-fund", "--ignore-scripts"];
    const npm = await run([await which("npm"), "install", ...flags, `${name}@${CLIENT_VERSION}`], {}, 600_000);
    if (npm.code) throw new Error(`Could not install ${name}; CLAUDE_BIN can name a copy.\n${npm.stderr}`);
    await marker.write(new TextEncoder().encode(CLIENT_VERSION));
  }
  return join(cache, "node_modules", name, "claude");
}
