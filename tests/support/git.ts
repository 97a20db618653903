// Git, as a user with the given home would run it.
import assert from "node:assert/strict";

export function gitIn(home, cwd, ...args) {
  const identity = ["-c", "user.name=test", "-c", "user.email=test@localhost", "-c", "protocol.file.allow=always"];
  const { code, stdout, stderr } = new Deno.Command("git", {
    args: [...identity, ...args],
    cwd,
    clearEnv: true,
    env: { HOME: home.path, PATH: Deno.env.get("PATH"), GIT_CONFIG_NOSYSTEM: "1", GIT_CONFIG_GLOBAL: "/dev/null" },
  }).outputSync();
  assert.equal(code, 0, new TextDecoder().decode(stderr));
  return new TextDecoder().decode(stdout);
}
