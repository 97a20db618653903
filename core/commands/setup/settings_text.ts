// Edits the hooks in Claude Code's settings.json by splicing its text, so that every other byte stays.
// The library's own edits reformat the neighbouring lines, so only its parse tree is used.
import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { Fault } from "../../errors.ts";
import { lineEnd } from "../../text/markdown.ts";
import type { Handler, Registration } from "./hook_list.ts";

type Found = Registration & { node: Node };

function treeOf(text: string): Node {
  const errors: ParseError[] = [];
  // The client skips a whole file that has a comment or a trailing comma in it.
  const root = parseTree(text.replace(/^\ufeff/, " "), errors, { disallowComments: true });
  if (!errors.length && root?.type === "object") return root;
  const line = text.slice(0, errors[0]?.offset ?? 0).split("\n").length;
  const cause = errors.length
    ? printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, " $&").toLowerCase()
    : "not an object";
  throw new Fault(`it is not valid JSON (line ${line}: ${cause})`);
}

/** Of a key that is there twice, the client takes the last. */
function member(object: Node | undefined, key: string, type: Node["type"]): Node | undefined {
  const value = object?.children?.findLast((property) => property.children?.[0].value === key)?.children?.[1];
  if (value && value.type !== type) throw new Fault(`its "${key}" is not an ${type}`);
  return value;
}

function orEmpty(text: string): string {
  return text.trim() ? text : "{}\n";
}

export function valueOf(text: string): Record<string, unknown> {
  return getNodeValue(treeOf(orEmpty(text)));
}

export function registeredIn(text: string): Found[] {
  const events = member(treeOf(orEmpty(text)), "hooks", "object")?.children ?? [];
  return events.flatMap(({ children: [key, groups] = [] }) =>
    (groups.type === "array" ? groups.children! : []).filter((group) => group.type === "object").flatMap((group) =>
      (member(group, "hooks", "array")?.children ?? [])
        .map((node) => ({ event: key.value, matcher: getNodeValue(group).matcher, handler: getNodeValue(node), node }))
        .filter(({ handler }) => typeof handler?.command === "string")
    )
  );
}

/** Takes out a node, and with it whatever would be left holding nothing. */
function without(text: string, node: Node): string {
  const parent = node.parent!;
  const siblings = parent.children!;
  const at = siblings.indexOf(node);
  const end = ({ offset, length }: Node): number => offset + length;
  const cut = (from: number, to: number): string => text.slice(0, from) + text.slice(to);
  // A group is nothing without its hooks, whatever its matcher.
  const isGroupsHooks = node.type === "property" && parent.parent?.type === "array";
  if (parent.type === "property" || isGroupsHooks || siblings.length === 1 && parent.parent) {
    return without(text, parent);
  }
  if (siblings.length === 1) return cut(parent.offset + 1, end(parent) - 1);
  return at ? cut(end(siblings[at - 1]), end(node)) : cut(node.offset, siblings[1].offset);
}

/** Adds a last item to an array or, with a key, an object, laid out as the file is. */
function appended(text: string, container: Node, value: unknown, key?: string): string {
  const indentAt = (offset: number): string =>
    /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset))![0];
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const [last, end] = [container.children!.at(-1), lineEnd(text)];
  const isInline = last && !text.slice(container.offset, last.offset).includes("\n");
  const indent = end + (last ? indentAt(last.offset) : indentAt(container.offset) + unit);
  const name = key === undefined ? "" : `"${key}": `;
  const item = isInline
    ? ` ${name}${JSON.stringify(value)}`
    : indent + name + JSON.stringify(value, null, unit).replaceAll("\n", indent);
  if (last) return text.slice(0, last.offset + last.length) + "," + item + text.slice(last.offset + last.length);
  return text.slice(0, container.offset + 1) + item + end + indentAt(container.offset) +
    text.slice(container.offset + container.length - 1);
}

export function withoutHooks(text: string, isOurs: (handler: Handler) => boolean): string {
  const found = registeredIn(text).find(({ handler }) => isOurs(handler));
  return found ? withoutHooks(without(text, found.node), isOurs) : text;
}

/** The text with `wanted` in place of the hooks that are footnote's. It is unchanged if they are those already. */
export function withHooks(text: string, wanted: Registration[], isOurs: (handler: Handler) => boolean): string {
  const summary = (hooks: Registration[]): string =>
    hooks.map(({ event, matcher, handler }) => JSON.stringify([event, matcher, handler])).sort().join();
  if (summary(registeredIn(text).filter(({ handler }) => isOurs(handler))) === summary(wanted)) return text;
  return wanted.reduce((text, { event, matcher, handler }) => {
    const root = treeOf(text);
    const hooks = member(root, "hooks", "object");
    const groups = member(hooks, event, "array");
    const group = { matcher, hooks: [handler] };
    if (groups) return appended(text, groups, group);
    return hooks ? appended(text, hooks, [group], event) : appended(text, root, { [event]: [group] }, "hooks");
  }, withoutHooks(orEmpty(text), isOurs));
}
