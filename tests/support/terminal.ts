import { shellWord } from "../../core/text/shell.ts";

export const HAS_TMUX = await Promise.try(() => new Deno.Command("tmux", { args: ["-V"] }).output()).then(
  () => true,
  () => false,
);

/** Runs footnote in a terminal, under a tmux server of its own. */
export function terminal(home, args, columns = 100) {
  const env = { HOME: home.path, PATH: Deno.env.get("PATH"), LANG: "C.UTF-8", ...home.env };
  const tmux = (...words) =>
    new TextDecoder().decode(
      new Deno.Command("tmux", { args: ["-S", `${home.path}/tmux`, ...words], env, clearEnv: true }).outputSync()
        .stdout,
    );
  tmux(
    "new-session",
    "-d",
    "-x",
    `${columns}`,
    "-y",
    "50",
    `${[home.bin, ...args].map(shellWord).join(" ")}; echo "exit $?"; sleep 60`,
  );
  return {
    keys: (...keys) => tmux("send-keys", ...keys),
    async shows(pattern) {
      for (let tries = 0; tries < 400; tries++) {
        if (pattern.test(tmux("capture-pane", "-p", "-J"))) return tmux("capture-pane", "-p", "-e");
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
      throw new Error(`The screen never showed ${pattern}:\n${tmux("capture-pane", "-p")}`);
    },
    [Symbol.dispose]: () => tmux("kill-server"),
  };
}
