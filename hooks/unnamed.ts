// Some hosts drop a hook's arguments, so a bare `footnote` may be a hook. Only its standard input can tell.
import { MB } from "../core/store/read.ts";
import { PAYLOAD_LIMIT_MB } from "./payload.ts";

/** A pipe that stays silent for this long is just somebody's script. A host, which names the project, may be busy. */
const PATIENCE_MS = Deno.env.get("CLAUDE_PROJECT_DIR") ? 2000 : 400;
/** A JSON object starts with a brace, white space or a byte order mark. */
const FIRST_BYTES = new TextEncoder().encode("{ \t\r\n\ufeff");
const EVENT = /"hook_event_name"\s*:\s*"(\w+)"/;

async function readSoon(length: number): Promise<Uint8Array | undefined> {
  const bytes = new Uint8Array(length);
  const silence = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const got = await Promise.race([Deno.stdin.read(bytes), silence]).catch(() => null);
  return got ? bytes.slice(0, got) : undefined;
}

/** Standard input, if it starts as a JSON object does. Of anything else only one byte is taken. */
async function readObject(): Promise<string> {
  let bytes = await readSoon(1);
  if (!bytes || !FIRST_BYTES.includes(bytes[0])) return "";
  const decoder = new TextDecoder();
  let text = "";
  while (bytes && text.length <= PAYLOAD_LIMIT_MB * MB) {
    text += decoder.decode(bytes, { stream: true });
    bytes = await readSoon(1 << 16);
  }
  return text;
}

/** The payload on standard input and the event that it names, if there is one. A broken one is the hook's to refuse. */
export async function findPayload(): Promise<{ event: string; input: string } | undefined> {
  const input = await readObject();
  const event = EVENT.exec(input)?.[1];
  return event ? { event, input } : undefined;
}
