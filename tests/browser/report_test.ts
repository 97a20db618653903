import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { logOf, numbered, test } from "../support/home.ts";

const executablePath = Deno.env.get("CHROMIUM") ??
  Deno.env.get("PATH").split(":").map((folder) => `${folder}/chromium`).find(exists);
const HOSTILE = "</script><img src=x onerror=alert(1)>";

function exists(path) {
  try {
    return Deno.statSync(path).isFile;
  } catch {
    return false;
  }
}

for (const amount of [0, 50, 10_000]) {
  test(`the report with ${amount} terms works offline, on a phone, in light and dark`, async (home) => {
    if (amount) {
      home.write(
        home.log,
        logOf([...numbered(amount - 2), `\`${HOSTILE}\` (<b>)`], ["DNS (web) · learned 2026-12-01"]),
      );
      await home.ok(["define", "DNS", `finds addresses ${HOSTILE.replace("onerror", "onload")}`]);
      await home.ok(["lessons", "add", "Use pnpm"]);
      for (const [slug, other] of ["ab", "ba"]) await home.ok(["wiki", "put", slug], { input: `# Page\n[[${other}]]` });
    }
    const [url] = /file:\S+/.exec(await home.ok(["report"]));
    const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
    await using browser = await chromium.launch({ executablePath, args, env: { HOME: home.path } });
    const page = await browser.newPage({ viewport: { width: 360, height: 700 } });
    const events = [];
    page.on("request", (request) => events.push(request.url())).on("pageerror", (error) => events.push(error)).on(
      "console",
      (line) => events.push(line.text()),
    );
    await page.goto(url);
    const background = async (colorScheme) => {
      await page.emulateMedia({ colorScheme });
      return await page.evaluate("getComputedStyle(document.body).backgroundColor");
    };
    assert.notEqual(await background("light"), await background("dark"));
    assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 360);
    const text = await page.innerText("body");
    assert.match(
      text,
      amount
        ? /This week[^]*Over time[^]*1 learned[^]*Learned without\s+1[^]*Coming reviews[^]*Tags[^]*Lessons: 1 active[^]*Wiki: 2 pages, 2 links/
        : /No terms yet/,
    );
    assert.doesNotMatch(await page.content(), /NaN|undefined/);
    if (amount) {
      assert.equal(await page.locator("tbody tr").count(), Math.min(amount, 100));
      await page.fill("input", "addresses");
      assert.match(await page.innerText("tbody"), /^DNS web\s+finds addresses <\/script>[^\n]*$/);
      await page.fill("input", "ONERROR");
      assert.deepEqual([await page.locator("tbody a").allInnerTexts(), await page.locator("img").count()], [
        [HOSTILE],
        0,
      ]);
    }
    assert.deepEqual(events, [url]);
  });
}
