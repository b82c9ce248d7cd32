import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { browser, cutOff, printed } from "./app.js";
import { LANGUAGES, course, firstOrAll, folder, lessons, pdfPages, run, xqsheet } from "./support.js";

const PIXELS_A_MM = 20;

function picture(pdf, page) {
  run("pdftoppm", "-gray", "-r", `${25.4 * PIXELS_A_MM}`, "-f", `${page}`, "-l", `${page}`, "-singlefile", pdf, "page");
  const bytes = readFileSync(join(folder, "page.pgm"));
  const [header, width] = bytes.toString("latin1", 0, 30).match(/^P5\s(\d+)\s\d+\s255\s/);
  return (x, y) => bytes[header.length + Math.floor(y * PIXELS_A_MM) * width + Math.floor(x * PIXELS_A_MM)] < 128;
}

/** How far the middle of the printed line is from where it should be, along a cut across it. */
function miss(isDark, reach) {
  const steps = Array.from({ length: 2 * reach * PIXELS_A_MM + 1 }, (_, at) => at / PIXELS_A_MM - reach).filter(isDark);
  return steps.length ? Math.abs(steps[0] + steps.at(-1)) / 2 : Infinity;
}

for (const [paper, lang] of firstOrAll([["a4", "ar"], ["a4", "en"], ["letter", "en"]])) {
  test(`every box is within 0.3 mm of its stated place on ${paper} in ${lang}`, (t) => {
    const sheet = `exercises:\n${`
- {pieces: a0 rH, proposals: [a0-b2, a0-c1, a0-a1, {from: a0, by: [-1, 2]}]}
- {pieces: a0 rR, destinations: {from: a0}}
- {pieces: a0 rH, route: {from: a0, to: c4}}`.repeat(3)}`;
    writeFileSync(join(folder, "a.yaml"), sheet);
    xqsheet("render", "a.yaml", "--layout", "grid", "--format", "pdf,boxes", "--paper", paper, "--lang", lang);
    const misses = JSON.parse(readFileSync(join(folder, "out/teacher/a-boxes.json"))).pages.flatMap(({ page, boxes }) => {
      const isDark = picture("out/student/a.pdf", page);
      return boxes.flatMap(({ choice, x, y, w, h }) => {
        if (/^[bcgh][1-8]$/.test(choice)) {
          const towardsHome = choice[1] < 5 ? 2 : -2;
          return [miss((d) => isDark(x + w / 2 + d, y + h / 2 + towardsHome), 1), miss((d) => isDark(x + w / 2 + 2, y + h / 2 + d), 1)];
        }
        if (/^[a-i]\d$/.test(choice)) return [];
        const sides = [x, x + w].map((side) => miss((d) => isDark(side + d, y + 0.8), 0.7));
        return [...sides, ...[y, y + h].map((side) => miss((d) => isDark(x + w / 2, side + d), 0.7))];
      });
    });
    assert.equal(misses.length, 3 * (4 * (8 + 1 + 7) + 2 * 32));
    t.diagnostic(`worst: ${Math.max(...misses).toFixed(2)} mm`);
    assert.ok(Math.max(...misses) <= 0.3);
  });
}

xqsheet("generate", "--piece", "all", "--kind", "all", "--seed", "1", "--out", join(course, "twelve.yaml"));

for (const paper of firstOrAll(["letter", "a4"])) {
  for (const lang of firstOrAll(LANGUAGES)) {
    test(`on ${paper} in ${lang} every lesson, and twelve exercises, take two pages and a key of one`, async () => {
      xqsheet("render", course, "--layout", "grid", "--format", "html", "--paper", paper, "--lang", lang, "--pinyin");
      assert.equal((await printed("out/student/course.html")).length, 2 * (lessons + 1));
      assert.match(run("pdfinfo", "printed.pdf"), new RegExp(`\\(${paper}\\)`, "i"));
      assert.equal((await printed("out/teacher/course-key.html")).length, lessons + 1);
    });
  }
}

test("no words of any lesson are cut off", async () => {
  const page = await browser.newPage();
  for (const flags of firstOrAll([["--lang", "zh-Hans", "--pinyin"], ...LANGUAGES.map((lang) => ["--lang", lang])])) {
    for (const paper of ["a4", "letter"]) {
      xqsheet("render", course, "--layout", "grid", "--format", "html", "--paper", paper, ...flags);
      await page.goto(pathToFileURL(join(folder, "out/student/course.html")).href);
      assert.deepEqual(await cutOff(page), [], `${flags} ${paper}`);
    }
  }
});

test("no answer on a key runs into the next board", async () => {
  const page = await browser.newPage();
  await page.emulateMedia({ media: "print" });
  // A4 between its margins.
  await page.setViewportSize({ width: 695, height: 1000 });
  for (const lang of firstOrAll(["vi", ...LANGUAGES.filter((it) => it !== "vi")])) {
    xqsheet("render", course, "--layout", "grid", "--format", "html", "--lang", lang);
    await page.goto(pathToFileURL(join(folder, "out/teacher/course-key.html")).href);
    const cells = await page.$$eval(".leaf section", (all) => all.map((it) => [it.scrollHeight - it.clientHeight, it.innerText]));
    assert.ok(cells.length > lessons);
    assert.deepEqual(cells.filter(([over]) => over > 2), [], lang);
  }
});

test("a key is one page for a sheet of 36", () => {
  xqsheet("generate", "--count", "36", "--level", "hard", "--seed", "1", "--out", "long.yaml");
  xqsheet("render", "long.yaml", "--layout", "grid", "--format", "pdf", "--paper", "letter");
  assert.equal(pdfPages("out/teacher/long-key.pdf").length, 1);
});
