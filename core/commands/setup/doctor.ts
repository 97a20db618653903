import { explain } from "../../errors.ts";
import { paint, say, sayJson } from "../../output.ts";
import { findPaths } from "../../run.ts";
import { count } from "../../text/plain.ts";
import { type Command, command, JSON_OPTION } from "../command.ts";
import { broken, type Finding } from "../finding.ts";
import { checkLessons } from "../lessons/health.ts";
import { start } from "../start.ts";
import { checkSync } from "../sync/health.ts";
import { checkLog } from "../terms/health.ts";
import { checkWiki } from "../wiki/health.ts";
import { checkClient } from "./check_client.ts";
import { checkDisk, checkSandbox, checkSettings } from "./check_data.ts";
import { checkRuns } from "./check_runs.ts";
import { readClient } from "./client.ts";
import { checkSyncHooks, isSync } from "../sync/setup.ts";

const COLOURS = { ok: "green", note: "yellow", broken: "red" } as const;

/** A check that cannot be made is itself a finding. */
async function attempt(check: () => Finding[] | Promise<Finding[]>): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    return [broken(explain(error), "Mend that file, or its permissions. footnote leaves it untouched until then.")];
  }
}

async function examine(): Promise<Finding[]> {
  // The client's files are read first, so that the sandbox which doctor then reports on is the one that hooks have.
  const paths = findPaths();
  const client = readClient();
  const findings = [...checkClient(client, paths.user), ...await attempt(() => checkRuns(paths, client))];
  const syncHooks = client.files.flatMap(({ registered }) => registered).filter(({ handler }) => isSync(handler));
  findings.push(...checkSyncHooks(paths, syncHooks));

  const run = start();
  const checks = [checkSettings, checkDisk, checkLog, checkLessons, checkWiki, checkSync];
  for (const check of [...checks, checkSandbox]) findings.push(...await attempt(() => check(run)));
  // The findings have said it all.
  run.notices.length = 0;
  return findings;
}

function show(findings: Finding[], faults: number): void {
  for (const { level, text, remedy } of findings) {
    say(`${paint(COLOURS[level], level.padEnd(6))}  ${text}`);
    if (remedy) say(`        → ${remedy}`);
  }
  say("", faults ? `${count(faults, "thing")} to mend.` : "Nothing is broken.");
}

export const doctor: Command = command({
  about: "Find out why nothing is happening",
  options: { json: JSON_OPTION },
  async run(_, { json }): Promise<number> {
    const findings = await examine();
    const faults = findings.filter(({ level }) => level === "broken").length;
    if (json) sayJson({ ok: !faults, findings });
    else show(findings, faults);
    return faults ? 1 : 0;
  },
});
