// The slash commands' files in a `.claude` folder. One that the user wrote or edited is never touched.
import { dirname } from "../../store/paths.ts";
import { isLink, list, stat } from "../../store/read.ts";
import { remove, replaceFile } from "../../store/write.ts";
import { installedSkill, isUnedited, SKILLS } from "./skills.ts";

export interface SkillChange {
  name: string;
  verb: "Add" | "Update" | "Remove" | "Leave";
  /** For Add and Update. */
  text?: string;
}

function pathOf(folder: string, name: string): string {
  return `${folder}/skills/${name}/SKILL.md`;
}

/** Not `readText`: a skill of someone else's that is not UTF-8 is no fault of ours. */
function readSkill(folder: string, name: string): string | undefined {
  const path = pathOf(folder, name);
  return stat(path) && Deno.readTextFileSync(path);
}

export function hasSkill(folder: string, name: string): boolean {
  return [pathOf(folder, name), `${folder}/commands/${name}.md`].some(stat);
}

/** Removes the skills that `install` wrote, but for those that are `kept`. */
export function skillRemovals(folder: string, kept: string[]): SkillChange[] {
  const changes: SkillChange[] = [];
  for (const { name, isDirectory } of list(`${folder}/skills`)) {
    if (!isDirectory || kept.includes(name)) continue;
    const text = readSkill(folder, name);
    if (text?.includes("<!-- footnote install")) changes.push({ name, verb: isUnedited(text) ? "Remove" : "Leave" });
  }
  return changes;
}

/** Brings the folder's skills in line with this version's. */
export function skillUpdates(folder: string, program: string): SkillChange[] {
  const changes: SkillChange[] = [];
  for (const [name, source] of SKILLS) {
    const before = readSkill(folder, name);
    const text = installedSkill(source, program);
    if (!hasSkill(folder, name)) changes.push({ name, verb: "Add", text });
    else if (!isUnedited(before ?? "")) changes.push({ name, verb: "Leave" });
    else if (before !== text) changes.push({ name, verb: "Update", text });
  }
  return [...changes, ...skillRemovals(folder, [...SKILLS.keys()])];
}

export function changeSkill(folder: string, { name, verb, text }: SkillChange): void {
  const path = pathOf(folder, name);
  if (text) replaceFile(path, text);
  if (verb !== "Remove") return;
  remove(path);
  for (const parent of [dirname(path), `${folder}/skills`]) {
    if (!list(parent).length && !isLink(parent)) remove(parent);
  }
}
