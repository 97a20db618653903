// The hooks that footnote needs. `install` and the plugin are both made from this list.

export interface Handler {
  type: "command";
  command: string;
  args?: string[];
  timeout?: number;
  async?: true;
}

export interface Registration {
  /** The client's name for the event. */
  event: string;
  matcher?: string;
  handler: Handler;
}

export interface Hook {
  event: string;
  /** The value of `--event`. */
  flag: string;
  timeout: number;
  async?: true;
  matcher?: string;
  /** Terms need only these. */
  isEssential?: true;
}

export const HOOKS: Hook[] = [
  { event: "SessionStart", flag: "session-start", timeout: 10, isEssential: true },
  { event: "SessionStart", flag: "refresh", timeout: 120, async: true },
  { event: "UserPromptSubmit", flag: "prompt", timeout: 15 },
  { event: "PostToolUse", flag: "post-tool-use", timeout: 10, matcher: "Read|Edit|Write|MultiEdit|NotebookEdit" },
  { event: "Stop", flag: "stop", timeout: 10, isEssential: true },
  { event: "SessionEnd", flag: "session-end", timeout: 5 },
];

export function registrationOf({ event, flag, matcher, timeout, async }: Hook, program: string): Registration {
  return { event, matcher, handler: { type: "command", command: program, args: [`--event=${flag}`], timeout, async } };
}

/** The value of `hooks` in a settings file. */
export function hooksObject(wanted: Registration[]): Record<string, unknown[]> {
  const hooks: Record<string, unknown[]> = {};
  for (const { event, matcher, handler } of wanted) {
    hooks[event] ??= [];
    hooks[event].push({ matcher, hooks: [handler] });
  }
  return hooks;
}
