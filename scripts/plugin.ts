// deno task plugin: writes the plugin's JSON files from the hook list and the version. A test holds them to it.
import { join } from "pathe";
import { HOOKS, hooksObject, type Registration, registrationsOf } from "../core/commands/setup/hook_list.ts";
import { shellWord } from "../core/text/shell.ts";
import { VERSION } from "../core/version.ts";

const description =
  "Logs the jargon that Claude uses and brings it back until it sticks; keeps your lessons and a wiki.";
const owner = { name: "The footnote maintainers" };
const systemMessage = "footnote: the plugin needs the footnote program on your PATH. Put it in ~/.local/bin, " +
  "as the README says, and restart Claude Code.";

/** Shell form, because only a shell can say what to do when the program is missing. It says so once a session. */
function throughShell({ event, handler }: Registration): Registration {
  const args = handler.args!.map(shellWord).join(" ");
  const otherwise = args.startsWith("--event=session-start") ? `echo '${JSON.stringify({ systemMessage })}'` : "exit 0";
  const command = `command -v footnote >/dev/null && exec footnote ${args}; ${otherwise}`;
  return { event, handler: { ...handler, command, args: undefined } };
}

// A plugin's hooks are the same for everyone, so they watch no paths: lessons with paths come with the prompt.
const registrations = HOOKS.flatMap((hook) => registrationsOf(hook, "footnote", [])).map(throughShell);

export const PLUGIN_FILES: Record<string, unknown> = {
  ".claude-plugin/marketplace.json": {
    name: "footnote",
    description,
    owner,
    plugins: [{ name: "footnote", description, source: "./hooks/plugin" }],
  },
  "hooks/plugin/.claude-plugin/plugin.json": {
    name: "footnote",
    version: VERSION,
    description,
    author: owner,
    license: "MIT",
  },
  "hooks/plugin/hooks/hooks.json": { hooks: hooksObject(registrations) },
};

if (import.meta.main) {
  for (const [path, value] of Object.entries(PLUGIN_FILES)) {
    Deno.writeTextFileSync(join(import.meta.dirname!, "..", path), JSON.stringify(value, null, 2) + "\n");
  }
}
