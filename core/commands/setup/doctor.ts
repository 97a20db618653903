import { paint, say, sayJson } from "../../output.ts";
import { projectOf } from "../../project.ts";
import { findPaths } from "../../run.ts";
import { absolute } from "../../store/paths.ts";
import { count } from "../../text/plain.ts";
import { type Json, start } from "../start.ts";
import { checkLessons } from "../lessons/health.ts";
import { checkSync } from "../sync/health.ts";
import { checkLog } from "../terms/health.ts";
import { checkWiki } from "../wiki/health.ts";
import { checkClient } from "./check_client.ts";
import { attempt, checkDisk, checkRuns, checkSandbox, checkSettings } from "./check_data.ts";

const COLOURS = { ok: "green", note: "yellow", broken: "red" } as const;

export async function doctor(options: Json): Promise<number> {
  // The client's files are read first, so that the sandbox which doctor then reports on is the one that hooks have.
  const paths = findPaths();
  const client = checkClient(paths, projectOf(absolute(".", paths.user), paths.user));
  const run = start();
  const findings = [...client.findings];
  for (
    const check of [
      checkSettings,
      checkRuns,
      checkDisk,
      checkLog,
      checkLessons,
      checkWiki,
      ...client.syncs ? [checkSync] : [],
      checkSandbox,
    ]
  ) {
    findings.push(...await attempt(check, run));
  }
  run.notices.length = 0;
  const faults = findings.filter(({ level }) => level === "broken").length;
  if (options.json) sayJson({ ok: !faults, findings });
  else {
    for (const { level, text, remedy } of findings) {
      say(`${paint(COLOURS[level], level.padEnd(6))}  ${text}`, ...remedy ? [`        → ${remedy}`] : []);
    }
    say("", faults ? `${count(faults, "thing")} to mend.` : "Nothing is broken.");
  }
  return faults ? 1 : 0;
}
