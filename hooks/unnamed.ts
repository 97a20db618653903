// Some hosts drop a hook's arguments, so a bare `footnote` may be a hook. Only its standard input can tell.
import { MB } from "../core/store/read.ts";
import { PAYLOAD_LIMIT_MB } from "./payload.ts";

/** A host writes its payload at once. A pipe that stays silent for this long is just somebody's script. */
const PATIENCE_MS = 400;

async function readSoon(length: number): Promise<Uint8Array | undefined> {
  const bytes = new Uint8Array(length);
  const silence = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const got = await Promise.race([Deno.stdin.read(bytes), silence]);
  return got ? bytes.slice(0, got) : undefined;
}

/** Standard input, if it starts as a JSON object does. Of anything else only one byte is taken. */
async function readObject(): Promise<string> {
  const decoder = new TextDecoder();
  let text = decoder.decode(await readSoon(1));
  if (!/^[{\s]/.test(text)) return "";
  while (text.length <= PAYLOAD_LIMIT_MB * MB) {
    const bytes = await readSoon(1 << 16);
    if (!bytes) break;
    text += decoder.decode(bytes, { stream: true });
  }
  return text;
}

/** The payload on standard input and the event that it names, if there is one. */
export async function findPayload(): Promise<{ event: string; input: string } | undefined> {
  try {
    const input = await readObject();
    const event = JSON.parse(input).hook_event_name;
    return typeof event === "string" ? { event, input } : undefined;
  } catch {
    return undefined;
  }
}
