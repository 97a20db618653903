// The slash commands. Their one source is the plugin's folder; `install` writes them with the program's full path.
import define from "../../../hooks/plugin/skills/footnote-define/SKILL.md" with { type: "text" };
import review from "../../../hooks/plugin/skills/footnote-review/SKILL.md" with { type: "text" };
import learn from "../../../hooks/plugin/skills/learn/SKILL.md" with { type: "text" };
import analyze from "../../../hooks/plugin/skills/lessons-analyze/SKILL.md" with { type: "text" };
import importRules from "../../../hooks/plugin/skills/lessons-import/SKILL.md" with { type: "text" };
import reflect from "../../../hooks/plugin/skills/lessons-reflect/SKILL.md" with { type: "text" };
import ingest from "../../../hooks/plugin/skills/wiki-ingest/SKILL.md" with { type: "text" };
import query from "../../../hooks/plugin/skills/wiki-query/SKILL.md" with { type: "text" };
import verify from "../../../hooks/plugin/skills/wiki-verify/SKILL.md" with { type: "text" };
import wrapUp from "../../../hooks/plugin/skills/wiki-wrap-up/SKILL.md" with { type: "text" };
import { fingerprint } from "../../text/plain.ts";
import { shellWord } from "../../text/shell.ts";

export const SKILLS: Map<string, string> = new Map(
  [learn, review, define, analyze, importRules, reflect, ingest, query, wrapUp, verify].map((
    text,
  ) => [/^name: (.*)/m.exec(text)![1], text]),
);

function seal(text: string): string {
  return `${text}\n<!-- footnote install ${fingerprint(text)}: once edited, this file is left alone -->\n`;
}

/** Whether a skill's file is just as some version of `install` wrote it. */
export function isUnedited(text: string): boolean {
  return text === seal(text.slice(0, text.lastIndexOf("\n<!-- footnote install ")));
}

export function installedSkill(source: string, program: string): string {
  // The client matches no permission rule against a path with these in it, so such a program must be on PATH.
  const call = /[()`]/.test(program) ? "footnote" : shellWord(program);
  return seal(
    source.replace(/"Bash\(footnote (.*)\)"/g, (_, rest) => JSON.stringify(`Bash(${call} ${rest})`))
      .replace(/(?<=^|`)footnote (?=quiz|define|lessons|wiki)/gm, () => `${call} `),
  );
}
