// Doctor's look at Claude Code's side: settings, plugins, hooks and slash commands.
import { portable } from "../../store/paths.ts";
import { broken, type Finding, note, ok } from "../finding.ts";
import { checkProgram } from "./check_program.ts";
import type { Client, ClientCall } from "./client.ts";
import { type Hook, HOOKS, TOOL_HOOK } from "./hook_list.ts";
import { isNodeFootnote, runningProgram } from "./program.ts";
import { hasSkill } from "./skill_files.ts";
import { SKILLS } from "./skills.ts";

const INSTALL = 'Run "footnote install".';

function checkFiles({ files, unreadable }: Client, user: string): Finding[] {
  const mend = "Mend the file. It may have no comments and no trailing commas.";
  const findings = unreadable.map(({ path, cause }) =>
    broken(`Claude Code skips ${portable(path, user)}: ${cause}.`, mend)
  );
  for (const { path, disableAllHooks, registered } of files) {
    const where = portable(path, user);
    if (disableAllHooks) findings.push(broken(`${where} switches all hooks off.`, 'Remove "disableAllHooks" from it.'));
    if (registered.some(({ handler }) => isNodeFootnote(handler))) {
      const remedy = "Remove its hooks there. Your data carries over.";
      findings.push(broken(`The Node footnote is still active in ${where}.`, remedy));
    }
  }
  return findings;
}

function checkPlugins({ plugins }: Client): Finding[] {
  return plugins.filter(({ isNode }) => isNode).map(({ id }) => {
    const remedy = `In Claude Code: /plugin uninstall ${id}. Your data carries over.`;
    return broken(`The Node footnote is still active, as the plugin ${id}.`, remedy);
  });
}

function namesOf(hooks: Hook[]): string {
  return hooks.map(({ flag }) => flag).join(", ");
}

function placesOf(calls: ClientCall[], user: string): string {
  const places = calls.map(({ plugin, file }) => plugin ? `the plugin ${plugin}` : portable(file, user));
  return [...new Set(places)].join(" and ");
}

function checkComplete(calls: ClientCall[], user: string): Finding {
  if (!calls.length) return broken("No footnote hook is registered.", INSTALL);
  const needed = calls.some(({ extras }) => extras.includes("--watched=[]"))
    ? HOOKS.filter((hook) => hook !== TOOL_HOOK)
    : HOOKS;
  const missing = needed.filter((hook) => !calls.some((call) => call.hook === hook));
  if (missing.some((hook) => hook.isEssential)) return broken(`Hooks are missing: ${namesOf(missing)}.`, INSTALL);
  if (missing.length) return note(`Terms work, but lessons and the wiki also need: ${namesOf(missing)}.`, INSTALL);
  const registered = `The hooks are registered in ${placesOf(calls, user)}`;
  const waitsLonger = calls.some(({ hook, isPlain, extras }) => isPlain && hook.args && !extras.length);
  return waitsLonger
    ? note(`${registered}, in an older form that makes Claude wait longer.`, INSTALL)
    : ok(`${registered}.`);
}

function checkOnce(calls: ClientCall[], user: string): Finding[] {
  const doubled = HOOKS.filter((hook) => {
    const identities = calls.filter((call) => call.hook === hook).map(({ identity }) => identity);
    return new Set(identities).size > 1;
  });
  if (!doubled.length) return [];
  const remedy = 'Keep one: "footnote uninstall" (with --project for a project), or /plugin uninstall.';
  return [broken(`Registered twice, in ${placesOf(calls, user)}: ${namesOf(doubled)}.`, remedy)];
}

function checkSkills({ folders }: Client): Finding[] {
  const absent = [...SKILLS.keys()].filter((name) => !folders.some((folder) => hasSkill(folder, name)));
  return absent.length ? [note(`Slash commands are missing: /${absent.join(", /")}.`, INSTALL)] : [];
}

export function checkClient(client: Client, user: string): Finding[] {
  const self = runningProgram();
  const { calls } = client;
  const programs = new Set(calls.map(({ program }) => program));
  return [
    ...checkFiles(client, user),
    ...checkPlugins(client),
    checkComplete(calls, user),
    ...checkOnce(calls, user),
    ...[...programs].map((program) => checkProgram(program, self, user)),
    // A plugin brings its own.
    ...calls.some(({ plugin }) => !plugin) ? checkSkills(client) : [],
  ];
}
