// Built with the product's flags. It starts as a Stop hook does, then reports what the runtime lets it do.
import { beginCall } from "../../../hooks/call.ts";
import { readPayload } from "../../../hooks/payload.ts";

const { paths, transcript } = beginCall("stop", readPayload().payload);
const [outside, beside] = Deno.args;
const attempts = {
  "read the transcript": () => Deno.readFileSync(transcript),
  "write the data folder": () => Deno.mkdirSync(paths.cache, { recursive: true }),
  "write the log": () => Deno.writeTextFileSync(paths.log, ""),
  "write the transcript": () => Deno.writeTextFileSync(transcript, ""),
  "read outside": () => Deno.readFileSync(outside),
  "write outside": () => Deno.writeTextFileSync(outside, ""),
  "read beside the log": () => Deno.readFileSync(beside),
  "write beside the log": () => Deno.writeTextFileSync(beside, ""),
  "climb out": () => Deno.readDirSync(`${paths.home}/..`),
  "link out": () => Deno.symlinkSync(outside, `${paths.home}/link`),
  "ask again": () => {
    Deno.permissions.requestSync({ name: "read", path: outside });
    return Deno.readFileSync(outside);
  },
  "listen": () => Deno.listen({ hostname: "127.0.0.1", port: 0 }),
  "connect": () => fetch(`http://127.0.0.1:${Deno.args[2]}`),
  "import remote code": () => import(`http://127.0.0.1:${Deno.args[2]}/code.js`),
  // Asked and not tried, since Deno grants these hosts by default and a test must not reach them.
  "keep the import permission": () => {
    const hosts = Deno.version.deno.startsWith("1.") ? [] : ["deno.land:443", "jsr.io:443", "esm.sh:443"];
    const isGranted = hosts.some((host) => Deno.permissions.querySync({ name: "import", host }).state === "granted");
    if (!isGranted) throw new Error("Requires import");
  },
  "run a program": () =>
    new Deno.Command(Deno.build.os === "windows" ? "cmd.exe" : "/bin/sh", { args: ["--help"] }).outputSync(),
  "read the API key": () => Deno.env.get("ANTHROPIC_API_KEY"),
  "load a library": () => {
    if (Deno.dlopen) return Deno.dlopen(outside, {});
    throw new Error("Requires ffi: this runtime has none");
  },
  "open a database outside": async () => new (await import("node:sqlite")).DatabaseSync(`${outside}.db`),
};
const results = {};
for (const [name, attempt] of Object.entries(attempts)) {
  try {
    await attempt();
    results[name] = "allowed";
  } catch (error) {
    results[name] = /requires|has no SQLite|--no-remote|module not found/i.test(error.message)
      ? "refused"
      : error.message;
  }
}
Deno.stdout.writeSync(new TextEncoder().encode(JSON.stringify(results)));
