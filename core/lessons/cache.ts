// Every lesson, ready for a hook: read from a cache that is renewed one file at a time as the files change.
import { explain } from "../errors.ts";
import { inScope, type Project } from "../project.ts";
import type { Run } from "../run.ts";
import { list, readCache, readText, stampOf } from "../store/read.ts";
import { jot } from "../store/write.ts";
import type { Cached } from "./formats/cache_entries.ts";

export const FILE_LIMIT_MB = 8;

type Cache = Record<string, { stamp: string; lessons: Cached[] }>;

export function domainsOf(run: Run): string[] {
  return list(run.paths.lessons).flatMap(({ name }) => /^([^.].*)\.md$/.exec(name)?.[1] ?? []).sort();
}

export function fileOf(run: Run, domain: string): string {
  return `${run.paths.lessons}/${domain}.md`;
}

/** A file's text. One that cannot be read is reported, and the other files still count. */
export function readDomain(run: Run, domain: string): string | undefined {
  try {
    return readText(fileOf(run, domain), FILE_LIMIT_MB);
  } catch (error) {
    run.notices.push({ id: explain(error), text: `${explain(error)} Its lessons are not loaded until then.` });
  }
}

/** The active and pending lessons of every domain. */
export async function cachedLessons(run: Run): Promise<Cached[]> {
  const domains = domainsOf(run);

  const path = `${run.paths.cache}/lessons.json`;
  const cached = readCache<Cache>(path) ?? {};
  const fresh: [string, Cache[string]][] = [];
  for (const domain of domains) {
    const stamp = stampOf(fileOf(run, domain));
    if (cached[domain]?.stamp === stamp && Array.isArray(cached[domain].lessons)) {
      fresh.push([domain, cached[domain]]);
      continue;
    }
    const text = readDomain(run, domain);
    if (!text) continue;
    const { cacheEntries } = await import("./formats/cache_entries.ts");
    fresh.push([domain, { stamp, lessons: await cacheEntries(text) }]);
  }
  const missing = Object.keys(cached).filter((domain) => !domains.includes(domain));
  for (const domain of missing.filter((domain) => cached[domain]?.lessons?.length)) {
    const text =
      `lessons/${domain}.md is gone. If that was not meant, "footnote lessons import" its newest backup in ${run.paths.home}/backups/lessons.`;
    run.notices.push({ id: text + cached[domain].stamp, text });
  }
  try {
    if (missing.length || fresh.some(([domain, entry]) => entry !== cached[domain])) {
      jot(path, JSON.stringify(Object.fromEntries(fresh)));
    }
  } catch { /* Lessons still load from a disk that takes no writes. */ }
  return fresh.flatMap(([, { lessons }]) => lessons);
}

/** Tells whether a lesson's project is this one, and works that out once for each. */
export function scopeTest(run: Run, project: Project): (lesson: { project: string }) => boolean {
  const known = new Map([["all", true]]);
  return ({ project: scope }) =>
    known.get(scope) ?? known.set(scope, inScope(scope, project, run.paths.user)).get(scope)!;
}
