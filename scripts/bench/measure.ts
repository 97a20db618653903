// Times single processes. The cases of one round run in order, so each meets what the last left.
import { type Launch, launch, median, peakMb } from "./process.ts";

/** A case makes the launch for a round, and may name text that must be in its output or, with `file`, in that file. */
export type Case = (round: number) => Launch & { expect?: string; file?: string };

const WARM_UP = 2;

async function timeOnce(name: string, what: ReturnType<Case>): Promise<{ ms: number; context: number }> {
  const { ms, out } = await launch(what);
  const result = what.file ? Deno.readTextFileSync(what.file) : out;
  if (!result.includes(what.expect ?? "")) throw new Error(`${name} did not do its work.`);
  const hasContext = out.includes('"additionalContext"');
  return { ms, context: hasContext ? JSON.parse(out).hookSpecificOutput?.additionalContext.length ?? 0 : 0 };
}

/** The first case is the one that the others are compared with. */
export async function measure(cases: Record<string, Case>, rounds: number): Promise<string[][]> {
  const results = Object.entries(cases).map(([name, make]) => ({ name, make, times: [] as number[], context: 0 }));
  for (let round = 0; round < WARM_UP + rounds; round++) {
    for (const result of results) {
      const { ms, context } = await timeOnce(result.name, result.make(round));
      if (round >= WARM_UP) result.times.push(ms);
      result.context = Math.max(result.context, context);
    }
  }
  const rows = [["", "median ms", "× empty", "peak MB", "most context"]];
  for (const { name, make, times, context } of results) {
    const ratio = median(times) / median(results[0].times);
    const mb = await peakMb(make(WARM_UP + rounds));
    rows.push([name, median(times).toFixed(1), ratio.toFixed(2), `${mb}`, `${context || ""}`]);
  }
  return rows;
}
