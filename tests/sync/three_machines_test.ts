// Three machines make random changes, while syncs are killed, disks fill and files are cut off.
// SYNC_SEEDS=3-50 runs other seeds.
import assert from "node:assert/strict";
import { seeded } from "../../scripts/random.ts";
import { syncTest } from "../support/sync.ts";

const STEPS = 60;
const [FIRST, LAST = FIRST] = (Deno.env.get("SYNC_SEEDS") ?? "1-2").split("-").map(Number);

/** Everything that is written has a name that is used once, so the end state shows what was lost or revived. */
class Story {
  serial = 0;
  log = [];
  written = new Set();
  removed = new Set();
  /** The machines that have changed each term or lesson. What two of them changed unseen may go either way. */
  hands = new Map();
  states = new Map();
  merges = [];
  noted = new Map();
  dropped = new Set();
  syncMs = 500;

  constructor(seed) {
    this.random = seeded(seed);
  }

  pick(list) {
    return list[Math.floor(this.random() * list.length)];
  }

  name(kind) {
    const name = `${kind}${++this.serial}q`;
    this.written.add(name);
    return name;
  }

  touch(name, machine) {
    this.hands.set(name, new Set([...this.hands.get(name) ?? [], machine]));
  }

  /** Itself, or a term that it was merged with. */
  isDropped(term) {
    const joined = new Set([term]);
    for (const name of joined) {
      for (const other of this.merges.filter((pair) => pair.includes(name)).flat()) joined.add(other);
    }
    return !joined.isDisjointFrom(this.dropped);
  }

  isContested(name) {
    return this.hands.get(name)?.size > 1;
  }
}

const namesIn = (text) => text.match(/\b(?:term|note|rule|line)\d+q/g) ?? [];
const filesIn = (machine, folder) => machine.files(machine.folder(folder.slice(machine.path.length)));
const pagesOf = (machine) => filesIn(machine, `${machine.wiki}/pages`).filter((name) => /^page\d+.md$/.test(name));
const logOf = (machine) => machine.files(machine.data).includes("learning-log.md") ? machine.read() : "";

function someTerm(story, machine, other) {
  const term = story.pick(namesIn(logOf(machine)).filter((name) => name.startsWith("term") && name !== other));
  if (term) story.touch(term, machine);
  return term;
}

async function someLesson(story, machine) {
  const lesson = story.pick(await machine.json("lessons", "list", "--all"));
  if (lesson) story.touch(lesson.text, machine);
  return lesson;
}

function cutOff(story, path, most = 1) {
  const bytes = Deno.readFileSync(path);
  let length = Math.floor(story.random() * bytes.length * most);
  // Half a character would make the file one that is not UTF-8, which is told and left to the user.
  while (length && (bytes[length] & 0xc0) === 0x80) length--;
  Deno.chmodSync(path, 0o600);
  Deno.truncateSync(path, length);
  return new TextDecoder().decode(bytes.subarray(length));
}

const CHANGES = {
  addTerm: (story, machine) => machine.stop(`Learn next: ${story.name("term")} (a)`),
  async answer(story, machine) {
    const term = someTerm(story, machine);
    if (term) {
      await machine.stop(`${story.pick(["Known", "Explained"])}: ${term} (a): a meaning of day ${story.serial}`);
    }
  },
  note(story, machine) {
    const term = story.pick(namesIn(logOf(machine)).filter((name) => name.startsWith("term")));
    if (!term) return;
    const note = story.name("note");
    machine.edit(machine.log, new RegExp(`^- ${term}.*`, "m"), `$&\n  - ${note}`);
    story.noted.set(note, term);
  },
  async drop(story, machine) {
    const term = someTerm(story, machine);
    if (!term) return;
    await machine.ok(["drop", term]);
    story.dropped.add(term);
    story.removed.add(term);
  },
  async merge(story, machine) {
    const from = someTerm(story, machine);
    const into = someTerm(story, machine, from);
    if (!into) return;
    await machine.ok(["merge", from, into]);
    story.removed.add(from);
    story.merges.push([from, into]);
  },
  addLesson: (story, machine) => machine.ok(["lessons", "add", story.name("rule"), "--domain", "general"]),
  async decide(story, machine) {
    const lesson = await someLesson(story, machine);
    if (!lesson) return;
    await machine.ok(["lessons", lesson.state === "active" ? "reject" : "accept", lesson.id]);
    story.states.set(lesson.text, lesson.state === "active" ? "rejected" : "active");
  },
  async deleteLesson(story, machine) {
    const lesson = await someLesson(story, machine);
    if (!lesson) return;
    // Sync must have seen the file as it was, and sees it again before it loses any more of its end.
    await machine.sync();
    if (!await machine.lesson(lesson.text)) return;
    machine.edit(`${machine.lessons}/general.md`, new RegExp(`### ${lesson.text}\n.*\n`), "");
    story.removed.add(lesson.text);
    await machine.sync();
  },
  addPage: (story, machine) => machine.put(`page${++story.serial}`, `# Page\n\n${story.name("line")}\n`),
  editPage(story, machine) {
    const page = story.pick(pagesOf(machine));
    if (page) {
      machine.edit(`${machine.wiki}/pages/${page}`, story.pick([/$/, /(?<=# Page\n)/]), `${story.name("line")}\n`);
    }
  },
  async removePage(story, machine) {
    const page = story.pick(pagesOf(machine));
    if (!page) return;
    for (const name of namesIn(machine.read(`${machine.wiki}/pages/${page}`))) story.removed.add(name);
    await machine.ok(["wiki", "remove", page]);
  },
  async renamePage(story, machine) {
    const page = story.pick(pagesOf(machine));
    if (!page) return;
    // If another machine removes the old name unseen, the new one lives on.
    for (const name of namesIn(machine.read(`${machine.wiki}/pages/${page}`))) story.hands.set(name, new Set([1, 2]));
    await machine.ok(["wiki", "rename", page, `page${++story.serial}`]);
  },
};

const SYNCS = {
  async clean(story, machine) {
    const start = performance.now();
    await machine.sync();
    story.syncMs = performance.now() - start;
  },
  async killed(story, machine) {
    const { child, done } = machine.spawnSync({ detached: true });
    const kill = () => Promise.try(() => Deno.kill(-child.pid, "SIGKILL")).catch(() => {});
    const timer = setTimeout(kill, story.syncMs * (0.2 + story.random() * 0.7));
    await done;
    clearTimeout(timer);
  },
  fullDisk: (story, machine) => machine.sync({ before: `trap '' XFSZ; ulimit -f ${story.pick([0, 1, 2, 4])}; ` }),
  async cutCarrier(story, machine) {
    const path = story.pick(machine.files().filter((path) => /sync\/carried\/|footnote-sync\/\w+\/git\//.test(path)));
    if (path) cutOff(story, `${machine.path}/${path}`);
    await machine.sync();
  },
  /** What was never synced has no other copy, so a sync comes first. */
  async cutLiveFile(story, machine) {
    await machine.sync();
    const live = /^learning-|^lessons\/|^wiki\/pages\/page|^sync\/(?:memory|status)/;
    const path = story.pick(machine.files(machine.data).filter((path) => live.test(path)));
    const lost = cutOff(story, `${machine.data}/${path}`, path.startsWith("wiki") ? 0.5 : 1);
    story.log.push(`${path} lost ${JSON.stringify(lost.slice(0, 200))}`);
    // A cut that takes exactly the last lesson is a deletion.
    if (/^\s*### rule.*\n.*\s*$/.test(lost)) {
      for (const name of namesIn(lost)) {
        story.hands.set(name, new Set([1, 2]));
      }
    }
    await SYNCS[story.pick(["killed", "fullDisk"])](story, machine);
    await machine.sync();
  },
};

async function stateOf(machine) {
  const sorted = (list) => list.map(JSON.stringify).sort();
  return {
    terms: sorted(await machine.json("list")),
    lessons: sorted(await machine.json("lessons", "list", "--all")),
    pages: pagesOf(machine).map((page) => machine.read(`${machine.wiki}/pages/${page}`)),
  };
}

async function check(story, machines) {
  const [state, ...others] = await Promise.all(machines.map(stateOf));
  for (const other of others) assert.deepEqual(other, state);
  const terms = (await machines[0].terms()).map((term) => term.replace(" (a)", ""));
  const lessons = await machines[0].json("lessons", "list", "--all");
  const listed = [...terms, ...lessons.map(({ text }) => text)];
  assert.deepEqual(listed.filter((name, at) => !story.written.has(name) || listed.indexOf(name) !== at), [], "made up");

  const present = new Set([...listed, ...namesIn(state.pages.join() + machines[0].read())]);
  const kept = [...story.written].filter((name) => !story.removed.has(name) && !story.isDropped(story.noted.get(name)));
  // Two machines may merge one term into two others, which makes all three one.
  const isMergedTwice = (name) => story.merges.some(([from, into]) => into === name && story.isContested(from));
  assert.deepEqual(kept.filter((name) => !present.has(name) && !isMergedTwice(name)), [], "lost");
  const edited = state.pages.map(namesIn).filter((lines) => lines.some((line) => !story.removed.has(line))).flat();
  const gone = [...story.removed].filter((name) => !story.isContested(name) && !edited.includes(name));
  assert.deepEqual(gone.filter((name) => present.has(name)), [], "revived");
  for (const { text, state } of lessons.filter(({ text }) => !story.isContested(text))) {
    assert.equal(state, story.states.get(text) ?? "active", text);
  }
  for (const machine of machines) assert.equal((await machine.findings())[0].level, "ok");
}

for (let seed = FIRST; seed <= LAST; seed++) {
  syncTest(`three machines end equal, with nothing lost or revived (seed ${seed})`, async (a, b, c, remote) => {
    const story = new Story(seed);
    const machines = [a, b, c];
    const steps = { ...CHANGES, ...SYNCS };
    const names = [
      ...Object.keys(steps),
      "addTerm",
      "addTerm",
      "note",
      "addLesson",
      "addPage",
      "editPage",
      "clean",
      "killed",
    ];
    try {
      for (let step = 0; step < STEPS; step++) {
        const machine = story.pick(machines);
        const name = story.pick(names);
        story.log.push(`${"abc"[machines.indexOf(machine)]} ${name} ${story.serial}`);
        // The three clocks are months apart, and jump.
        await steps[name](story, machine.on(story.pick([0, 1, 2]) + 100 * machines.indexOf(machine)));
      }
      for (const machine of [...machines, ...machines]) await machine.on(300).sync();
      await a.sync();
      const tip = remote.git("rev-parse", "footnote-sync");
      await Promise.all([b.sync(), c.sync()]);
      assert.equal(remote.git("rev-parse", "footnote-sync"), tip, "the machines never come to rest");
      await check(story, machines);
    } catch (cause) {
      throw new Error(story.log.join("\n"), { cause });
    }
  }, { machines: 3 });
}
