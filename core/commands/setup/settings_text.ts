// Edits the hooks in Claude Code's settings.json by splicing its text, so that every other byte stays.
// The library's own edits reformat the neighbouring lines, so only its parse tree is used.
import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { Fault } from "../../errors.ts";
import { lineEnd } from "../../text/markdown.ts";
import { type Group, type Handler, hooksObject, type Registration } from "./hook_list.ts";

export const NO_SETTINGS = "{}\n";
/** The white space before the first key that has a line of its own. */
const FIRST_INDENT = /^[ \t]+(?=")/m;

export interface Settings {
  registered: Registration[];
  enabledPlugins: Record<string, unknown>;
  disableAllHooks: boolean;
}

export type HandlerTest = (handler: Handler) => boolean;

function orEmpty(text: string): string {
  return text.trim() ? text : NO_SETTINGS;
}

function treeOf(text: string): Node {
  const errors: ParseError[] = [];
  // The client skips a whole file that has a comment or a trailing comma in it.
  const root = parseTree(orEmpty(text).replace(/^\ufeff/, " "), errors, { disallowComments: true });
  if (errors.length) {
    const line = text.slice(0, errors[0].offset).split("\n").length;
    const words = printParseErrorCode(errors[0].error).split(/(?=[A-Z])/);
    throw new Fault(`it is not valid JSON (line ${line}: ${words.join(" ").toLowerCase()})`);
  }
  if (root?.type !== "object") throw new Fault("it is not valid JSON (line 1: not an object)");
  return root;
}

/** Of a key that is there twice, the client takes the last. */
function member(object: Node | undefined, key: string, type: Node["type"]): Node | undefined {
  const property = object?.children?.findLast(({ children }) => children![0].value === key);
  const value = property?.children?.[1];
  if (value && value.type !== type) throw new Fault(`its "${key}" is not an ${type}`);
  return value;
}

function* hooksIn(root: Node): Generator<Registration & { node: Node }> {
  for (const property of member(root, "hooks", "object")?.children ?? []) {
    const [event, groups] = property.children!;
    if (groups.type !== "array") continue;
    for (const group of groups.children!.filter(({ type }) => type === "object")) {
      const { matcher } = getNodeValue(group);
      for (const node of member(group, "hooks", "array")?.children ?? []) {
        const handler = getNodeValue(node);
        if (typeof handler?.command === "string") yield { event: event.value, matcher, handler, node };
      }
    }
  }
}

export function parseSettings(text: string): Settings {
  const root = treeOf(text);
  const { enabledPlugins, disableAllHooks } = getNodeValue(root);
  return { registered: [...hooksIn(root)], enabledPlugins: enabledPlugins ?? {}, disableAllHooks: !!disableAllHooks };
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}

function spliced(text: string, from: number, to: number, insert = ""): string {
  return text.slice(0, from) + insert + text.slice(to);
}

/** Takes out a node, and with it whatever would be left holding nothing. */
function without(text: string, node: Node): string {
  const parent = node.parent!;
  const siblings = parent.children!;
  const isAlone = siblings.length === 1;
  if (isAlone && !parent.parent) return spliced(text, parent.offset + 1, endOf(parent) - 1);
  // A group is nothing without its hooks, whatever its matcher.
  const isGroupsHooks = node.type === "property" && parent.parent?.type === "array";
  if (isAlone || isGroupsHooks || parent.type === "property") return without(text, parent);
  const at = siblings.indexOf(node);
  if (at === 0) return spliced(text, node.offset, siblings[1].offset);
  return spliced(text, endOf(siblings[at - 1]), endOf(node));
}

function indentOf(text: string, { offset }: Node): string {
  const line = text.slice(text.lastIndexOf("\n", offset) + 1, offset);
  return /^[ \t]*/.exec(line)![0];
}

/** Adds a last item to an array or, with a key, an object, laid out as the file is. */
function appended(text: string, container: Node, value: unknown, key?: string): string {
  const name = key === undefined ? "" : `"${key}": `;
  const unit = FIRST_INDENT.exec(text)?.[0] ?? "  ";
  const newLine = lineEnd(text);
  const laidOut = (indent: string): string =>
    `\n${name}${JSON.stringify(value, null, unit)}`.replaceAll("\n", newLine + indent);
  const last = container.children!.at(-1);
  if (!last) {
    const indent = indentOf(text, container);
    return spliced(text, container.offset + 1, endOf(container) - 1, laidOut(indent + unit) + newLine + indent);
  }
  const isOneLine = !text.slice(container.offset, last.offset).includes("\n");
  const item = isOneLine ? ` ${name}${JSON.stringify(value)}` : laidOut(indentOf(text, last));
  return spliced(text, endOf(last), endOf(last), `,${item}`);
}

function withGroup(text: string, event: string, group: Group): string {
  const root = treeOf(text);
  const hooks = member(root, "hooks", "object");
  const groups = member(hooks, event, "array");
  if (groups) return appended(text, groups, group);
  if (hooks) return appended(text, hooks, [group], event);
  return appended(text, root, { [event]: [group] }, "hooks");
}

export function withoutHooks(text: string, isOurs: HandlerTest): string {
  const found = [...hooksIn(treeOf(text))].find(({ handler }) => isOurs(handler));
  return found ? withoutHooks(without(text, found.node), isOurs) : text;
}

function summaryOf(hooks: Registration[]): string {
  // The client writes the keys in an order of its own when it saves the file.
  const lines = hooks.map((
    { event, matcher, handler },
  ) => [event, matcher, JSON.stringify(handler, Object.keys(handler).sort())]);
  return lines.sort().join();
}

/** The text with `wanted` in place of the hooks that are footnote's. It is unchanged if they are those already. */
export function withHooks(text: string, wanted: Registration[], isOurs: HandlerTest): string {
  const ours = parseSettings(text).registered.filter(({ handler }) => isOurs(handler));
  if (summaryOf(ours) === summaryOf(wanted)) return text;
  let edited = withoutHooks(orEmpty(text), isOurs);
  for (const [event, groups] of Object.entries(hooksObject(wanted))) {
    for (const group of groups) edited = withGroup(edited, event, group);
  }
  return edited;
}
