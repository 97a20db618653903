// Front matter in full. The YAML library takes 9 ms to load, so hooks reach this only when a page has changed.
import { parseDocument } from "yaml";
import { plainFields, splitFrontMatter } from "./markdown.ts";

export interface Document {
  /** Every value is text or a list of texts, so dates stay as they were written. */
  fields: Record<string, unknown>;
  body: string;
  hasFrontMatter: boolean;
  /** Set if the front matter is not valid YAML. Its plain `key: value` lines have been read all the same. */
  flaw?: { line: number; message: string };
}

export function readDocument(text: string): Document {
  const { head, body } = splitFrontMatter(text);
  if (!head?.trim()) return { fields: {}, body, hasFrontMatter: head !== undefined };
  let flaw = { line: 2, message: "it is not a list of key: value lines" };
  try {
    const document = parseDocument(head.replace(/\r\n?/g, "\n"), {
      schema: "failsafe",
      logLevel: "silent",
      uniqueKeys: false,
    });
    const [error] = document.errors;
    const fields = error ? undefined : document.toJS();
    if (typeof fields === "object" && !Array.isArray(fields) && fields) return { fields, body, hasFrontMatter: true };
    if (error) flaw = { line: 1 + (error.linePos?.[0].line ?? 1), message: error.message.split(" at line")[0] };
  } catch { /* An alias that points nowhere, such as an unquoted glob. */ }
  return { fields: plainFields(head), body, hasFrontMatter: true, flaw };
}

export function textField(document: Document, name: string): string {
  const value = document.fields[name];
  return typeof value === "string" ? value.trim() : "";
}
