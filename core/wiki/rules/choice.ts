// Which parts of a vault were chosen. A part is a folder or a file, and "." is the loose files at the top.
import { Fault } from "../../errors.ts";
import { within } from "../../store/paths.ts";
import { fileKey } from "./names.ts";

export const LOOSE = ".";

export function topFolders(paths: string[]): string[] {
  return [...new Set(paths.map((path) => path.includes("/") ? path.split("/")[0] : LOOSE))].sort();
}

export function isIn(path: string, part: string): boolean {
  return part === LOOSE ? !path.includes("/") : within(path, part);
}

/** A typed part as the vault spells it. A slip in its name must not pass for an empty folder. */
export function partNamed(paths: string[], typed: string): string {
  const name = typed.replaceAll("\\", "/").replace(/^\.\/(?=.)|\/$/g, "");
  if (name === LOOSE || paths.some((path) => within(path, name))) return name;
  const inside = paths.find((path) => within(fileKey(path), fileKey(name)));
  if (inside) return inside.split("/").slice(0, name.split("/").length).join("/");
  const folders = topFolders(paths).filter((folder) => !folder.startsWith("."));
  throw new Fault(`There is no folder "${typed}" in it, so nothing was taken. It has: ${folders.join(", ")}`);
}
