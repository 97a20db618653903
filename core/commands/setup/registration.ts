// Which hooks belong in a settings file, given those that it has.
import { type Handler, HOOKS, type Registration, registrationOf } from "./hook_list.ts";
import { footnoteCall } from "./program.ts";

/** A call that the user has wrapped in words of their own is theirs. */
export function isPlainCall(handler: Handler, program: string): boolean {
  return footnoteCall(handler, program)?.isPlain ?? false;
}

/** A hook that the user has wrapped is not added a second time, and a timeout that they have set stays. */
export function wantedHooks(program: string, existing: Registration[]): Registration[] {
  return HOOKS.flatMap((hook) => {
    const earlier = existing.map(({ handler }) => handler).filter((old) => footnoteCall(old, program)?.hook === hook);
    if (earlier.some((old) => !isPlainCall(old, program))) return [];
    return [registrationOf({ ...hook, timeout: earlier[0]?.timeout ?? hook.timeout }, program)];
  });
}
