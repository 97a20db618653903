// Front matter in full. The YAML library takes 9 ms to load, so hooks reach this only when a page has changed.
import { isMap, parseDocument } from "yaml";
import { plainFields, splitFrontMatter } from "./markdown.ts";

export interface Document {
  /** Every value is text or a list of texts, so dates stay as they were written. */
  fields: Record<string, unknown>;
  body: string;
  hasFrontMatter: boolean;
  /** Set if the front matter is not valid YAML. Its plain `key: value` lines have been read all the same. */
  flaw?: { line: number; message: string };
}

const NOT_FIELDS = { line: 2, message: "it is not a list of key: value lines" };

function readYaml(head: string): Pick<Document, "fields" | "flaw"> {
  const yaml = parseDocument(head.replace(/\r\n?/g, "\n"), {
    schema: "failsafe",
    logLevel: "silent",
    uniqueKeys: false,
  });
  const [error] = yaml.errors;
  if (error) {
    const [message] = error.message.split(" at line");
    return { fields: plainFields(head), flaw: { line: 1 + (error.linePos?.[0].line ?? 1), message } };
  }
  try {
    if (isMap(yaml.contents)) return { fields: yaml.toJS() };
  } catch { /* An alias that points nowhere, such as an unquoted glob. */ }
  return { fields: plainFields(head), flaw: NOT_FIELDS };
}

export function readDocument(text: string): Document {
  const { head, body } = splitFrontMatter(text);
  const read = head?.trim() ? readYaml(head) : { fields: {} };
  return { ...read, body, hasFrontMatter: head !== undefined };
}

export function textField(document: Document, name: string): string {
  const value = document.fields[name];
  return typeof value === "string" ? value.trim() : "";
}
