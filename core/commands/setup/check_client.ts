// Doctor's look at Claude Code's side: settings, plugins, and the programs that they name.
import { explain } from "../../errors.ts";
import type { Project } from "../../project.ts";
import { absolute, dirname, type Paths, portable } from "../../store/paths.ts";
import { isFile, readCache, readHead, readText, stat } from "../../store/read.ts";
import { broken, type Finding, note, ok } from "../finding.ts";
import { HOOKS } from "./hook_list.ts";
import { type FootnoteCall, footnoteCall, isNodeFootnote, isSync, runningProgram } from "./program.ts";
import { registeredIn, valueOf } from "./settings_file.ts";
import { SKILLS } from "./skills.ts";

const REINSTALL = 'Run "footnote install" from where the program is now.';
const START =
  'On macOS, clear the quarantine with "xattr -d com.apple.quarantine" and its path. On Alpine or another musl system it needs glibc.';

function onPath(name: string): string | undefined {
  const isWindows = Deno.build.os === "windows";
  const folders = (Deno.env.get("PATH") ?? "").split(isWindows ? ";" : ":").filter(Boolean);
  return folders.map((folder) => absolute(`${folder}/${name}${isWindows ? ".exe" : ""}`, "")).find(isFile);
}

/** The sandbox lets footnote start no program, so this judges by the file. */
function whyNotStarting(path: string): string | undefined {
  const info = stat(path);
  if (!info?.isFile) return "does not exist";
  if (Deno.build.os !== "windows" && !(info.mode! & 0o111)) return "is not executable";
  const head = new TextDecoder("latin1").decode(readHead(path, 2048));
  if (!["#!", "\x7fELF", "MZ", "Ïúíþ", "Êþº¾"].some((magic) => head.startsWith(magic))) return "is not a program";
  if (!head.includes("# footnote launcher")) return undefined;
  const script = readText(path, 1)!;
  const word = (pattern: RegExp): string =>
    pattern.exec(script)?.[1].replace(/'\\''|'/g, (quote) => quote.length > 1 ? "'" : "") ?? "";
  if (!stat(word(/^deno=(.*)/m))) return "needs the Deno that built it, which is gone";
  const bundles = [`${dirname(Deno.realPathSync(path))}/bundle`, word(/\|\| bundle=(.*)/)];
  return bundles.some((bundle) => stat(`${bundle}/main.js`)) ? undefined : "needs the bundle folder beside it";
}

function checkProgram(named: string, paths: Paths, self: string): Finding {
  const expanded = named.replace(/^\$\{?HOME\}?/, "~").replace(/^\$\{?CLAUDE_PROJECT_DIR\}?/, ".");
  const path = /[/\\]/.test(expanded) ? absolute(expanded, paths.user) : onPath(expanded);
  if (!path) {
    return broken(
      `The hooks run "${named}", which is not on PATH.`,
      `Put the program in a folder on PATH, such as ~/.local/bin.`,
    );
  }
  const [shown, reason] = [portable(path, paths.user), whyNotStarting(path)];
  if (reason) return broken(`The hooks run ${shown}, which ${reason}.`, REINSTALL);
  if (Deno.realPathSync(path) === Deno.realPathSync(self)) return ok(`The hooks run this program, ${shown}.`);
  return note(
    `The hooks run another copy, ${shown}. Check that it starts, with --version.`,
    `To use this one: footnote install. ${START}`,
  );
}

export function checkClient(paths: Paths, project: Project): { findings: Finding[]; syncs: boolean } {
  const self = runningProgram();
  const findings: Finding[] = [];
  const calls: (FootnoteCall & { where: string; identity: string })[] = [];
  const enabled: Record<string, unknown> = {};
  let syncs = false;
  const folders = [...new Set([paths.claude, `${project.checkout}/.claude`, `${project.folder}/.claude`])];
  for (
    const file of folders.flatMap((
      folder,
    ) => [`${folder}/settings.json`, ...folder === paths.claude ? [] : [`${folder}/settings.local.json`]])
  ) {
    const where = portable(file, paths.user);
    try {
      const text = readText(file, 16) ?? "";
      const [settings, registered] = [valueOf(text), registeredIn(text)];
      const handlers = registered.map(({ handler }) => handler);
      Object.assign(enabled, settings.enabledPlugins);
      syncs ||= handlers.some(isSync);
      if (settings.disableAllHooks) {
        findings.push(broken(`${where} switches all hooks off.`, 'Remove "disableAllHooks" from it.'));
      }
      if (handlers.some(isNodeFootnote)) {
        findings.push(
          broken(`The Node footnote is still active in ${where}.`, "Remove its hooks there. Your data carries over."),
        );
      }
      for (const { event, handler } of registered) {
        const call = footnoteCall(handler, self);
        // Under another event it does not do its job, and so counts as missing.
        if (call && HOOKS.some((hook) => hook.flag === call.flag && hook.event === event)) {
          calls.push({ ...call, where, identity: `${handler.command} ${handler.args}` });
        }
      }
    } catch (error) {
      findings.push(
        broken(
          `Claude Code skips ${where}: ${explain(error)}.`,
          "Mend the file. It may have no comments and no trailing commas.",
        ),
      );
    }
  }
  const hasOwnHooks = calls.length > 0;
  const installed = readCache<{ plugins?: Record<string, { installPath?: string }[]> }>(
    `${paths.claude}/plugins/installed_plugins.json`,
  );
  for (const id of Object.keys(enabled).filter((id) => id.startsWith("footnote@") && enabled[id])) {
    if (stat(`${installed?.plugins?.[id]?.[0]?.installPath}/hooks/footnote-activate.js`)) {
      findings.push(
        broken(
          `The Node footnote is still active, as the plugin ${id}.`,
          `In Claude Code: /plugin uninstall ${id}. Your data carries over.`,
        ),
      );
    } else {calls.push(
        ...HOOKS.map(({ flag }) => ({
          program: "footnote",
          flag,
          isPlain: true,
          where: `the plugin ${id}`,
          identity: id,
        })),
      );}
  }

  const places = [...new Set(calls.map(({ where }) => where))].join(" and ");
  // The client runs a command once if it stands in two settings files to the letter.
  const timesOf = (flag: string): number =>
    new Set(calls.filter((call) => call.flag === flag).map(({ identity }) => identity)).size;
  const [missing, doubled] = [
    HOOKS.filter(({ flag }) => !timesOf(flag)),
    HOOKS.filter(({ flag }) => timesOf(flag) > 1),
  ];
  const names = (hooks: typeof HOOKS): string => hooks.map(({ flag }) => flag).join(", ");
  if (!calls.length) findings.push(broken("No footnote hook is registered.", 'Run "footnote install".'));
  else if (!missing.length) findings.push(ok(`The hooks are registered in ${places}.`));
  else if (missing.some((hook) => hook.essential)) {
    findings.push(broken(`Hooks are missing: ${names(missing)}.`, 'Run "footnote install".'));
  } else {findings.push(
      note(`Terms work, but lessons and the wiki also need: ${names(missing)}.`, 'Run "footnote install".'),
    );}
  if (doubled.length) {
    findings.push(
      broken(
        `Registered twice, in ${places}: ${names(doubled)}.`,
        'Keep one: "footnote uninstall" (with --project for a project), or /plugin uninstall.',
      ),
    );
  }
  for (const program of new Set(calls.map((call) => call.program))) findings.push(checkProgram(program, paths, self));
  const absent = [...SKILLS.keys()].filter((name) =>
    !folders.some((folder) => stat(`${folder}/skills/${name}`) || stat(`${folder}/commands/${name}.md`))
  );
  if (hasOwnHooks && absent.length) {
    findings.push(note(`Slash commands are missing: /${absent.join(", /")}.`, 'Run "footnote install".'));
  }
  return { findings, syncs };
}
