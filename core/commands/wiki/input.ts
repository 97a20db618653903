import { Fault } from "../../errors.ts";
import { decode, readInput } from "../../store/read.ts";
import { PAGE_LIMIT_MB } from "../../wiki/store.ts";

/** The text on standard input. `example` shows how to give it. */
export function textInput(example: string): string {
  const text = decode(readInput(PAGE_LIMIT_MB), "The input");
  if (!text.trim()) throw new Fault(`Give the text on standard input, as in: ${example}`);
  return text;
}
