// A scripted stand-in for the Anthropic Messages API.

/** Text, or a tool call. */
export type Block = string | { tool: string; input: Record<string, unknown> };
/** One assistant message. A tool call makes the client ask again, which takes the next reply. */
export type Reply = Block | Block[];

export interface ApiRequest {
  model: string;
  stream?: boolean;
  system?: unknown;
  tools?: unknown[];
  messages: { role: string; content: unknown }[];
}

/** The client writes its transcript late only when a reply takes a while to arrive, as real ones do. */
const STREAM_MS = 500;
const CHUNKS = 5;

export class MockApi implements AsyncDisposable {
  /** The conversation's requests, oldest first. The client's side jobs (titles, summaries) are left out. */
  readonly requests: ApiRequest[] = [];
  #replies: Reply[] = [];
  #stop = new AbortController();
  #server: Deno.HttpServer;

  /** Listens on a Unix socket if given its path, otherwise on a free loopback port. */
  constructor(socket?: string) {
    const options = { signal: this.#stop.signal, onListen() {} };
    const answer = (request: Request) => this.#answer(request);
    this.#server = socket
      ? Deno.serve({ ...options, path: socket }, answer)
      : Deno.serve({ ...options, hostname: "127.0.0.1", port: 0 }, answer);
  }

  get port(): number {
    return (this.#server.addr as Deno.NetAddr).port;
  }

  /** Queues replies, one per request. */
  script(...replies: Reply[]): void {
    this.#replies.push(...replies);
  }

  /** All the text that reached the model in the last request: system prompt, messages, tool calls and results. */
  lastText(): string {
    const last = this.requests.at(-1);
    if (!last) throw new Error("No request has reached the model.");
    return requestText(last);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#stop.abort();
    await this.#server.finished;
  }

  async #answer(request: Request): Promise<Response> {
    if (request.method !== "POST" || new URL(request.url).pathname !== "/v1/messages") {
      return Response.json({ type: "error", error: { type: "not_found_error", message: "mock" } }, { status: 404 });
    }
    const body: ApiRequest = await request.json();
    // Only the conversation offers tools, so a request without them is a side job and takes no scripted reply.
    const conversation = Boolean(body.tools?.length);
    if (conversation) this.requests.push(body);
    const blocks = [conversation ? this.#replies.shift() ?? "(no scripted reply left)" : "ok"].flat();
    if (!body.stream) {
      return Response.json({ ...message(body.model), content: blocks.map(content), stop_reason: stopReason(blocks) });
    }
    const stream = ReadableStream.from(events(body.model, blocks, conversation ? STREAM_MS : 0));
    return new Response(stream, { headers: { "content-type": "text/event-stream" } });
  }
}

export function requestText(request: ApiRequest): string {
  return texts([request.system, request.messages]).join("\n");
}

function texts(value: unknown): string[] {
  if (typeof value === "string") return [value];
  if (Array.isArray(value)) return value.flatMap(texts);
  if (!value || typeof value !== "object") return [];
  const part = value as { text?: unknown; content?: unknown; input?: object };
  return texts([part.text, part.content, Object.values(part.input ?? {})]);
}

const newId = (prefix: string) => `${prefix}_${crypto.randomUUID().replaceAll("-", "")}`;
const stopReason = (blocks: Block[]) => blocks.every((block) => typeof block === "string") ? "end_turn" : "tool_use";

function message(model: string) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  return { id: newId("msg"), type: "message", role: "assistant", model, content: [], stop_reason: null, usage };
}

function content(block: Block) {
  if (typeof block === "string") return { type: "text", text: block };
  return { type: "tool_use", id: newId("toolu"), name: block.tool, input: block.input };
}

async function* events(model: string, blocks: Block[], ms: number): AsyncGenerator<Uint8Array> {
  const event = (type: string, data = {}) =>
    new TextEncoder().encode(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);

  yield event("message_start", { message: message(model) });
  for (const [index, block] of blocks.entries()) {
    const isText = typeof block === "string";
    yield event("content_block_start", { index, content_block: content(isText ? "" : { ...block, input: {} }) });
    const characters = [...(isText ? block : JSON.stringify(block.input))];
    const size = Math.ceil(characters.length / CHUNKS);
    while (characters.length) {
      const piece = characters.splice(0, size).join("");
      const delta = isText ? { type: "text_delta", text: piece } : { type: "input_json_delta", partial_json: piece };
      if (isText) await new Promise((resolve) => setTimeout(resolve, ms / CHUNKS));
      yield event("content_block_delta", { index, delta });
    }
    yield event("content_block_stop", { index });
  }
  yield event("message_delta", { delta: { stop_reason: stopReason(blocks) }, usage: { output_tokens: 1 } });
  yield event("message_stop");
}

// Run as a program, this file is the mock's door in another network namespace: it prints a loopback port and
// forwards it to the Unix socket named by its argument, until stdin closes.
if (import.meta.main) {
  const listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  await Deno.stdout.write(new TextEncoder().encode(String(listener.addr.port)));
  Deno.stdin.read(new Uint8Array(1)).then(() => Deno.exit());
  for await (const client of listener) {
    const mock = await Deno.connect({ transport: "unix", path: Deno.args[0] });
    Promise.allSettled([client.readable.pipeTo(mock.writable), mock.readable.pipeTo(client.writable)]);
  }
}
