// FOOTNOTE_DEBUG=1: stack traces, and why a hook did or gave nothing. It all goes to standard error.
import { warn } from "./output.ts";

export function debug(reason: string): void {
  if (Deno.env.get("FOOTNOTE_DEBUG") === "1") warn(`debug: ${reason}`);
}

export function debugTrace(error: unknown): void {
  if (error instanceof Error) debug(error.stack ?? error.message);
}
