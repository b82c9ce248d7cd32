import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { binary, folder, run, xqsheet } from "./support.js";

/** The text of each page of a PDF. */
const pages = (pdf) => run("pdftotext", "-layout", pdf, "-").split("\f").slice(0, -1);

for (const [layout, count] of [["standard", 3], ["grid", 2], ["record", 4]]) {
  for (const paper of ["a4", "letter"]) {
    test(`the ${layout} layout on ${paper} takes ${count} pages, each with its code, number and footer`, () => {
      xqsheet("render", "horse-leg", "--format", "pdf", "--layout", layout, "--paper", paper);
      assert.match(run("pdfinfo", "out/student/horse-leg.pdf"), new RegExp(`\\(${paper}\\)`, "i"));
      const printed = pages("out/student/horse-leg.pdf");
      assert.equal(printed.length, count);
      printed.forEach((page, index) => assert.match(page, new RegExp(`(only how pieces|does not mean).*PXNKC · ${index + 1}`)));
    });
  }
}

for (const lang of ["en", "vi"]) {
  test(`in ${lang} no sheet of the course spills onto a fourth page`, () => {
    xqsheet("render", fileURLToPath(new URL("../../exercises", import.meta.url)), "--format", "pdf", "--lang", lang);
    assert.equal(pages("out/student/exercises.pdf").length, 7 * 3);
  });
}

test("a class is one PDF, and each copy counts its own pages", () => {
  writeFileSync(join(folder, "class.txt"), "Mei\nJun\n");
  xqsheet("generate", "--roster", "class.txt", "--seed", "1", "--out", "week1");
  xqsheet("render", "week1", "--format", "pdf");
  const feet = pages("out/student/week1.pdf").map((page) => page.match(/(\w+) · [A-Z]{5} · (\d)/).slice(1).join(""));
  assert.deepEqual(feet, ["Mei1", "Mei2", "Mei3", "Jun1", "Jun2", "Jun3"]);
  assert.equal(pages("out/teacher/week1-grid.pdf").length, 1);
});

test("a missing font for the language earns a warning", () => {
  writeFileSync(join(folder, "fonts.conf"), "<fontconfig></fontconfig>");
  const render = (env) => spawnSync(binary, ["render", "horse-leg", "--format", "pdf", "--lang", "zh-Hans", "--browser", "false"], { cwd: folder, env, encoding: "utf8" }).stderr;
  assert.match(render({ ...process.env, FONTCONFIG_FILE: join(folder, "fonts.conf") }), /no Chinese font/);
  assert.doesNotMatch(render(process.env), /font/);
});
