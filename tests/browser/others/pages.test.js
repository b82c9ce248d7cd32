import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { course, folder, lessons, pdfPages, run, xqsheet } from "../support.js";
import { BROWSERS } from "./drivers.js";

writeFileSync(join(folder, "class.txt"), "Mei\nJun\nLan\n");
xqsheet("generate", "--roster", "class.txt", "--count", "15", "--seed", "1", "--out", "long");
xqsheet("generate", "--roster", "class.txt", "--count", "6", "--seed", "1", "--out", "short");

for (const [name, { printer }] of Object.entries(BROWSERS)) {
  for (const paper of ["a4", "letter"]) {
    test(`printing from ${name} on ${paper}`, async (t) => {
      const print = await printer(t);
      const pages = async (page, sheet, ...flags) => {
        xqsheet("render", sheet, "--format", "html", "--paper", paper, ...flags);
        await print(`out/${page}.html`, paper);
        return pdfPages("printed.pdf");
      };

      await t.test("a lesson is two pages and its grid key one", async () => {
        assert.equal((await pages("student/course", course, "--layout", "grid")).length, 2 * lessons);
        assert.equal((await pages("teacher/course-key", course, "--layout", "grid")).length, lessons);
        assert.equal((await pages("student/horse-leg", "horse-leg")).length, 2);
        if (paper === "a4") assert.equal((await pages("student/course", course)).length, 2 * lessons);
      });

      await t.test("the record is four pages", async () => {
        assert.equal((await pages("student/horse-leg", "horse-leg", "--layout", "record")).length, 4);
      });

      await t.test("with --duplex each child starts a sheet, and each page with a board says whose it is", async () => {
        const owners = (all) => all.map((page) => page.match(/Mei|Jun|Lan/)?.[0] ?? "-").join(" ");
        assert.equal(owners(await pages("student/short", "short", "--duplex")).slice(0, 15), "Mei - Jun - Lan");
        assert.match(owners(await pages("student/long", "long", "--duplex")), /^Mei Mei Mei - Jun Jun Jun - Lan Lan Lan/);
      });

      await t.test("the pages of the grid layout scan", async () => {
        await pages("student/short", "short", "--layout", "grid");
        run("pdftoppm", "-r", "150", "-png", "printed.pdf", "scan");
        const read = JSON.parse(xqsheet("scan", "short", "scan-1.png", "scan-2.png", "scan-3.png", "--format", "json"));
        assert.deepEqual(read.students.map((it) => [it.student, it.doubtful]), [["Mei", []], ["Jun", []], ["Lan", []]]);
      });
    });
  }
}
