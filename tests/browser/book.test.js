import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, pdfPages, run, xqsheet } from "./support.js";

writeFileSync(join(folder, "first.yaml"), 'title: First "moves"\nchapters: [{from: horse-leg}, {from: "cannon:1-4"}, {from: stars}]');

test("a book's contents give the pages on which its chapters and answers start", () => {
  xqsheet("render", "first.yaml", "--format", "pdf");
  const pages = pdfPages("out/teacher/first-book.pdf");
  const listed = [...pages[1].matchAll(/^ *(?:\d +\S.*–\d+|Answers) +(\d+)$/gm)].map((it) => Number(it[1]));
  const starts = [/^CHAPTER 1$/m, /^CHAPTER 2$/m, /^CHAPTER 3$/m, /^Answers$/m].map((it) => pages.findIndex((page) => it.test(page)) + 1);
  assert.deepEqual(listed, starts);
  assert.equal(starts[0], 3);
  assert.match(pages[starts[1] - 1], new RegExp(`[A-Z]{5} · ${starts[1]}\\b`));
});

test("mdBook builds both of a book's folders", () => {
  xqsheet("render", "first.yaml", "--format", "md", "--lang", "ar");
  for (const [book, page] of [["student/first", "03"], ["teacher/first-book", "answers-03"]]) {
    run("mdbook", "build", `out/${book}`);
    const html = readFileSync(join(folder, "out", book, "book", `${page}.html`), "utf8");
    assert.match(html, /<html lang="ar"[^>]* dir="rtl"/);
    const [, picture] = html.match(/<img [^>]*src="([^"]+\.svg)"/);
    assert.match(readFileSync(join(folder, "out", book, "book", picture), "utf8"), /^<svg/);
  }
});
