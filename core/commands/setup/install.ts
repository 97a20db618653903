import { withConfigLock } from "../../config.ts";
import { explain, Fault } from "../../errors.ts";
import { say, sayJson } from "../../output.ts";
import { findPaths, type Run } from "../../run.ts";
import { backUp, backupsOf, readBackup } from "../../store/backups.ts";
import { addGitFiles } from "../../store/git_files.ts";
import { absolute, dirname, portable } from "../../store/paths.ts";
import { isLink, list, readText, stampOf } from "../../store/read.ts";
import { fileGrants } from "../../store/sandbox.ts";
import { makeFolder, remove, replaceFile } from "../../store/write.ts";
import { fingerprint } from "../../text/plain.ts";
import { shellWord } from "../../text/shell.ts";
import { start } from "../start.ts";
import { type Handler, hooksObject, type Registration, registrations, syncRegistrations } from "./hook_list.ts";
import { footnoteCall, isNodeFootnote, isSync, runningProgram } from "./program.ts";
import { registeredIn, valueOf, withHooks, withoutHooks } from "./settings_file.ts";
import { installedSkill, isUnedited, SKILLS } from "./skills.ts";

interface Options {
  project?: boolean;
  dryRun?: boolean;
  print?: boolean;
  sync?: boolean;
}

/** One line of the report and, if it is a change, the way to make it. It may return more to say. */
interface Step {
  said: string;
  act?(): string | void;
}

class Setup {
  readonly program = runningProgram();
  readonly run: Run;
  folder = "";

  constructor(readonly options: Options) {
    const paths = findPaths();
    this.folder = options.project ? absolute(".claude", paths.user) : paths.claude;
    this.run = start({ read: [`${this.folder}/commands`], write: [...fileGrants(this.file), `${this.folder}/skills`] });
  }

  get file(): string {
    return `${this.folder}/settings.json`;
  }

  get stem(): string {
    return `${this.run.paths.home}/backups/settings-${fingerprint(this.file)}`;
  }

  shown(path: string): string {
    return portable(path, this.run.paths.user);
  }

  isOurs = (handler: Handler): boolean => isSync(handler) || !!footnoteCall(handler, this.program)?.isPlain;

  wanted(existing: Registration[]): Registration[] {
    // A hook that the user has wrapped in words of their own is theirs, and is not added a second time.
    const custom = existing.flatMap(({ handler }) =>
      this.isOurs(handler) ? [] : `--event=${footnoteCall(handler, this.program)?.flag}`
    );
    const own = registrations((flag) => ({ command: this.program, args: [`--event=${flag}`] }));
    for (const { handler } of own) {
      const earlier = existing.find((old) => this.isOurs(old.handler) && `${old.handler.args}` === `${handler.args}`);
      handler.timeout = earlier?.handler.timeout ?? handler.timeout;
    }
    const syncs = this.options.sync ?? existing.some(({ handler }) => isSync(handler));
    return [
      ...own.filter(({ handler }) => !custom.includes(handler.args![0])),
      ...syncs ? syncRegistrations(this.run.paths.home) : [],
    ];
  }

  /** Works out the settings' new text. Undefined stands for no file. */
  settingsStep(verb: string, edit: (text: string) => string | undefined): Step {
    const [readAt, before] = [stampOf(this.file), readText(this.file, 16)];
    let after: string | undefined;
    try {
      after = edit(before ?? "");
    } catch (error) {
      throw new Fault(`${this.file} was left untouched: ${explain(error)}. Mend it and try again.`);
    }
    if ((after ?? "") === (before ?? "")) return { said: `The hooks in ${this.shown(this.file)} need no change.` };
    return {
      said: `${verb} ${this.shown(this.file)}`,
      act: () => {
        const backup = before === undefined ? undefined : backUp(this.stem, before, this.run.now);
        if (after === undefined) remove(this.file);
        else replaceFile(this.file, after, { readAt });
        return backup && `  The earlier file is kept as ${this.shown(backup)}`;
      },
    };
  }

  /** A skill's file, and whether it is footnote's to write or remove. */
  skill(name: string): { path: string; text?: string; isOurs: boolean } {
    const path = `${this.folder}/skills/${name}/SKILL.md`;
    const text = stampOf(path) ? Deno.readTextFileSync(path) : undefined;
    return {
      path,
      text,
      isOurs: text === undefined ? !stampOf(`${this.folder}/commands/${name}.md`) : isUnedited(text),
    };
  }

  /** The installed skills that this version does not have or, with `all`, every one. */
  removals(all: boolean): Step[] {
    return list(`${this.folder}/skills`).filter(({ name, isDirectory }) => isDirectory && (all || !SKILLS.has(name)))
      .flatMap(({ name }) => {
        const { path, text, isOurs } = this.skill(name);
        if (text === undefined || !isOurs) {
          return text?.includes("<!-- footnote install") ? { said: `Left /${name}: you edited it.` } : [];
        }
        const act = (): void => {
          remove(path);
          for (const folder of [dirname(path), `${this.folder}/skills`]) {
            if (!list(folder).length && !isLink(folder)) remove(folder);
          }
        };
        return { said: `Remove /${name}`, act };
      });
  }

  async carryOut(steps: Step[]): Promise<void> {
    if (this.options.dryRun) {
      return say(...steps.map(({ said }) => said), "", "That was a dry run. Nothing was changed.");
    }
    await withConfigLock(this.run.paths, () => {
      for (const { said, act } of steps) {
        const more = act?.();
        say(act ? said.replace(/^(\w+?)e? /, "$1ed ") : said, ...more ? [more] : []);
      }
    });
  }
}

export async function install(options: Options): Promise<void> {
  const setup = new Setup(options);
  const { program, run } = setup;
  if (options.print) return sayJson({ hooks: hooksObject(setup.wanted([])) });
  let [wanted, rival] = [[] as Registration[], false];
  const settings = setup.settingsStep("Register the hooks in", (text) => {
    const plugins = Object.entries(valueOf(text).enabledPlugins ?? {});
    const registered = registeredIn(text);
    rival = registered.some(({ handler }) => isNodeFootnote(handler)) ||
      plugins.some(([id, on]) => on && id.startsWith("footnote@"));
    return withHooks(text, wanted = setup.wanted(registered), setup.isOurs);
  });
  if (settings.act) {
    settings.said += wanted.map(({ event, handler }) =>
      `\n  ${event}: ${isSync(handler) ? "git sync" : `${setup.shown(program)} ${handler.args}`}`
    ).join("");
  }
  const skills = [...SKILLS].flatMap(([name, source]): Step | [] => {
    const [{ path, text, isOurs }, next] = [setup.skill(name), installedSkill(source, program)];
    if (!isOurs) return { said: `Left /${name}: you wrote or edited it.` };
    return text === next ? [] : { said: `${text ? "Update" : "Add"} /${name}`, act: () => replaceFile(path, next) };
  });
  // The sandbox has no grant for Claude Code's folder itself, but making this one makes that one too.
  if (!options.dryRun) makeFolder(`${setup.folder}/skills`);
  await setup.carryOut([settings, ...skills, ...setup.removals(false)]);
  if (options.dryRun) return;
  addGitFiles(run.paths);
  if (options.sync && !stampOf(`${run.paths.home}/.git`)) {
    say("", "Sync starts once the data folder is a git repository with a private remote of yours:");
    say(`  cd ${shellWord(run.paths.home)} && git init -b main && git remote add origin YOUR_REMOTE`);
  }
  if (options.project) {
    say("", "The hooks name a path on this machine, so think twice before you commit these settings.");
  }
  if (rival) {
    say("", 'Another footnote is active too, as a plugin or hooks. "footnote doctor" says how to switch it off.');
  }
  say("", 'Start a new Claude Code session and work as usual. If nothing seems to happen, run "footnote doctor".');
}

export async function uninstall(options: Options): Promise<void> {
  const setup = new Setup(options);
  const settings = setup.settingsStep("Remove the hooks from", (text) => {
    const bare = withoutHooks(text, setup.isOurs);
    if (bare === text) return text;
    // Removing cannot tell a list that install made from an empty one that was there, but the backup can.
    const afterRoundTrip = (old: string): string =>
      withoutHooks(withHooks(old, setup.wanted([]), setup.isOurs), setup.isOurs);
    const original = backupsOf(setup.stem).map(readBackup).find((old) => withoutHooks(old, setup.isOurs) === old);
    if (original === undefined) return bare === "{}\n" && !isLink(setup.file) ? undefined : bare;
    return afterRoundTrip(original) === bare ? original : bare;
  });
  await setup.carryOut([settings, ...setup.removals(true)]);
  if (!options.dryRun) say("", `Your terms, lessons and wiki are still in ${setup.shown(setup.run.paths.home)}`);
}
