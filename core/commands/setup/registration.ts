// Which hooks belong in a settings file, given those that it has.
import { type Handler, type Hook, HOOKS, type Registration, registrationsOf, TOOL_HOOK } from "./hook_list.ts";
import { pathPatterns } from "./path_patterns.ts";
import { footnoteCall } from "./program.ts";

/** Past either of these, one hook for every file is kinder than pages of rules in the user's settings. */
const MOST_GLOBS = 100;
// How the client matches a pattern against a path with backslashes is not known, so Windows gets no rules.
const MOST_PATTERNS = Deno.build.os === "windows" ? 0 : 20;

/** The hooks that change when the paths that lessons name do. */
export const PATH_HOOKS: Hook[] = HOOKS.filter((hook) => hook.needsWatched || hook === TOOL_HOOK);

/** A call that the user has wrapped in words of their own is theirs. */
export function isPlainCall(handler: Handler, program: string): boolean {
  return footnoteCall(handler, program)?.isPlain ?? false;
}

export function handlersOf(hook: Hook, program: string, existing: Registration[]): Handler[] {
  return existing.map(({ handler }) => handler).filter((handler) => footnoteCall(handler, program)?.hook === hook);
}

/**
 * The hooks for lessons that name `globs`. One that the user has wrapped is not added a second time, and a timeout
 * that they have set stays.
 */
export function wantedHooks(program: string, existing: Registration[], globs: string[], hooks = HOOKS): Registration[] {
  const wrapped = HOOKS.filter((hook) => handlersOf(hook, program, existing).some((old) => !isPlainCall(old, program)));
  const distinct = [...new Set(globs)].sort();
  const isFew = distinct.length <= MOST_GLOBS && pathPatterns(distinct).length <= MOST_PATTERNS;
  // A wrapped hook cannot be told which paths are watched, so then all are.
  const watched = isFew && !PATH_HOOKS.some((hook) => wrapped.includes(hook)) ? distinct : undefined;
  return hooks.filter((hook) => !wrapped.includes(hook)).flatMap((hook) => {
    const timeout = handlersOf(hook, program, existing)[0]?.timeout ?? hook.timeout;
    return registrationsOf(hook, program, watched).map((one) => ({ ...one, handler: { ...one.handler, timeout } }));
  });
}
