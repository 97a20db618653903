// deno task plugin: writes the plugin's JSON files from the hook list and the version. A test holds them to it.
import { join } from "pathe";
import { type Hook, HOOKS, hooksObject, type Registration, registrationOf } from "../core/commands/setup/hook_list.ts";
import { VERSION } from "../core/version.ts";

const description =
  "Logs the jargon that Claude uses and brings it back until it sticks; keeps your lessons and a wiki.";
const owner = { name: "The footnote maintainers" };
const systemMessage = "footnote: the plugin needs the footnote program on your PATH. Download it as the README says, " +
  "put it in ~/.local/bin, and restart Claude Code.";

/** Shell form, because only a shell can say what to do when the program is missing. It says so once a session. */
function throughShell(hook: Hook): Registration {
  const { handler, ...where } = registrationOf(hook, "footnote");
  const otherwise = hook.flag === "session-start" ? `echo '${JSON.stringify({ systemMessage })}'` : "exit 0";
  const command = `command -v footnote >/dev/null && exec footnote ${handler.args!.join(" ")}; ${otherwise}`;
  return { ...where, handler: { ...handler, command, args: undefined } };
}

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
  "hooks/plugin/hooks/hooks.json": { hooks: hooksObject(HOOKS.map(throughShell)) },
};

if (import.meta.main) {
  for (const [path, value] of Object.entries(PLUGIN_FILES)) {
    Deno.writeTextFileSync(join(import.meta.dirname!, "..", path), JSON.stringify(value, null, 2) + "\n");
  }
}
