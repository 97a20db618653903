import { paint, say, sayJson } from "../../output.ts";
import { projectOf } from "../../project.ts";
import { absolute } from "../../store/paths.ts";
import { count } from "../../text/plain.ts";
import { type Json, start } from "../cli.ts";
import { checkClient } from "./check_client.ts";
import {
  attempt,
  checkDisk,
  checkLessons,
  checkLog,
  checkRuns,
  checkSandbox,
  checkSettings,
  checkSync,
  checkWiki,
} from "./check_data.ts";

const COLOURS = { ok: "green", note: "yellow", broken: "red" } as const;

export async function doctor(options: Json): Promise<number> {
  let client!: ReturnType<typeof checkClient>;
  // The client's files are read first, so that the sandbox which doctor then reports on is the one that hooks have.
  const run = start((paths) => {
    client = checkClient(paths, projectOf(absolute(".", paths.user), paths.user));
    return {};
  });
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
