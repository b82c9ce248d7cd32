import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { printed } from "./app.js";
import { LANGUAGES, binary, course, firstOrAll, folder, lessons, pdfPages as pages, run, xqsheet } from "./support.js";

for (const [layout, count] of [["standard", 2], ["record", 4]]) {
  for (const paper of firstOrAll(["letter", "a4"])) {
    test(`the ${layout} layout on ${paper} takes ${count} pages, each with its code, number and footer`, () => {
      xqsheet("render", "horse-leg", "--format", "pdf", "--layout", layout, "--paper", paper);
      assert.match(run("pdfinfo", "out/student/horse-leg.pdf"), new RegExp(`\\(${paper}\\)`, "i"));
      const all = pages("out/student/horse-leg.pdf");
      assert.equal(all.length, count);
      all.forEach((page, index) => assert.match(page, new RegExp(`(only how pieces|does not mean)[^]*PXNKC · ${index + 1}`)));
    });
  }
}

for (const lang of firstOrAll(LANGUAGES)) {
  test(`in ${lang} every lesson takes two pages of A4 in the standard layout`, async () => {
    xqsheet("render", course, "--format", "html", "--lang", lang);
    assert.equal((await printed("out/student/course.html")).length, 2 * lessons);
  });
}

for (const layout of firstOrAll(["standard", "grid", "record"])) {
  test(`with --duplex every copy in the ${layout} layout starts a sheet of paper`, async () => {
    const counts = [1, 13, 7, 6, 12, 18, 2];
    counts.forEach((count, at) => xqsheet("generate", "--count", `${count}`, "--seed", "1", "--force", "--out", `mixed/${at}.yaml`));
    const print = (...flags) => {
      xqsheet("render", "mixed", "--format", "html", "--layout", layout, ...flags);
      return printed("out/student/mixed.html");
    };
    const starts = (all) => all.flatMap((page, at) => (/[A-Z]{5} · 1\b/.test(page) ? [at] : []));
    const lengths = (all) => starts(all).map((start, at) => (starts(all)[at + 1] ?? all.length) - start);
    const oneSided = lengths(await print());
    assert.ok(oneSided.length === counts.length && oneSided.some((length) => length % 2));
    assert.deepEqual(lengths(await print("--duplex")), oneSided.map((length) => length + (length % 2)));
  });
}

test("a class is one PDF, and each copy counts its own pages", () => {
  writeFileSync(join(folder, "class.txt"), "Mei\nJun\n");
  xqsheet("generate", "--roster", "class.txt", "--seed", "1", "--out", "week1");
  xqsheet("render", "week1", "--format", "pdf");
  const feet = pages("out/student/week1.pdf").map((page) => page.match(/(\w+) · [A-Z]{5} · (\d)/).slice(1).join(""));
  assert.deepEqual(feet, ["Mei1", "Mei2", "Jun1", "Jun2"]);
  assert.equal(pages("out/teacher/week1-grid.pdf").length, 1);
});

test("a missing font for the language earns a warning", () => {
  writeFileSync(join(folder, "fonts.conf"), "<fontconfig></fontconfig>");
  const render = (env) => spawnSync(binary, ["render", "horse-leg", "--format", "pdf", "--lang", "zh-Hans", "--browser", "false"], { cwd: folder, env, encoding: "utf8" }).stderr;
  assert.match(render({ ...process.env, FONTCONFIG_FILE: join(folder, "fonts.conf") }), /no Chinese font/);
  assert.doesNotMatch(render(process.env), /font/);
});

for (const [count, paper] of [[4, "a4"], [6, "letter"], [9, "a4"], [9, "letter"], [12, "letter"]]) {
  test(`the puzzles layout has ${count} boards on each page of ${paper}`, async () => {
    xqsheet("generate", "--kind", "mates", "--count", "14", "--seed", "1", "--out", "mates.yaml", "--force");
    xqsheet("render", "mates.yaml", "--format", "html", "--per-page", String(count), "--paper", paper);
    const boards = (await printed("out/student/mates.html")).map((page) => page.match(/to move/g).length);
    assert.deepEqual(boards, [...Array(Math.floor(14 / count)).fill(count), 14 % count]);
  });
}
