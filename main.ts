import { explain } from "./core/errors.ts";
import { warn } from "./core/output.ts";

// Libraries probe for Node's `process`, and the first touch loads Deno's Node layer: 20 ms. None of them needs it.
Reflect.deleteProperty(globalThis, "process");

const isHook = Deno.args.some((arg, i) =>
  /^--event(?:=|$)/.test(arg) && Deno.args.slice(0, i).every((flag) => flag !== "--")
);
try {
  const { main } = await (isHook ? import("./hooks/main.ts") : import("./core/commands/main.ts"));
  Deno.exit(await main(Deno.args));
} catch (error) {
  warn(explain(error));
  Deno.exit(1);
}
