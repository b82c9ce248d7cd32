// Word files, as LibreOffice lays them out.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { folder, pdfPages, run, xqsheet } from "./support.js";

/** The text of each page of each file. */
function opened(...files) {
  run("soffice", `-env:UserInstallation=${pathToFileURL(join(folder, "office"))}`, "--headless", "--convert-to", "pdf", ...files);
  return files.map((file) => pdfPages(file.replace(/.*\/(.*)docx/, "$1pdf")));
}

for (const lang of ["en", "zh-Hans", "ar"]) {
  test(`in ${lang} the Word files have the pages that the PDFs have`, () => {
    xqsheet("generate", "--kind", "mates", "--count", "9", "--variants", "2", "--seed", "1", "--out", "mates", "--force");
    xqsheet("render", "horse-leg", "--format", "docx", "--lang", lang);
    xqsheet("render", "mates", "--format", "docx", "--lang", lang, "--layout", "puzzles");
    const files = ["student/horse-leg", "teacher/horse-leg-key", "student/mates", "teacher/mates-key"];
    const [sheet, key, puzzles, answers] = opened(...files.map((file) => `out/${file}.docx`));
    assert.deepEqual([sheet, key, puzzles, answers].map((pages) => pages.length), [2, 3, 2, 2]);
    sheet.forEach((page) => assert.match(page, /PXNKC/));
  });
}
