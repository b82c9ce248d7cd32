// Makes the manual's pictures from the product. It needs what the browser tests need, the built site too.
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PHONE, addClass, browser, go, serve, visit } from "../../tests/browser/app.js";
import { hostSite } from "../../tests/browser/host.js";
import { folder, run, xqsheet } from "../../tests/browser/support.js";

/** @typedef {import("playwright-core").Page} Page */

const docs = resolve(import.meta.dirname, "../../docs");
/** How long a piece takes to come back, in milliseconds. */
const AT_REST = 600;
const PAPER = { width: 830, height: 1160 };

/** Saves pictures side by side. @param {string} name @param {Buffer[]} pictures */
async function save(name, ...pictures) {
  const page = await browser.newPage({ viewport: { width: 1400, height: 200 } });
  const images = pictures.map((it) => `<img style="min-width: 0; border: 1px solid #999" src="data:image/png;base64,${it.toString("base64")}">`);
  await page.setContent(`<div style="display: inline-flex; align-items: start; gap: 12px; max-width: 100%">${images.join("")}</div>`);
  await page.locator("div").screenshot({ path: join(docs, "pictures", `${name}.png`) });
  await page.close();
}

/** @param {string} pdf */
function firstPage(pdf) {
  run("pdftoppm", "-r", "90", "-singlefile", "-png", pdf, "first");
  return readFileSync(join(folder, "first.png"));
}

/** Part of a written page, from the top of one thing to the bottom of the last of another. @param {string} file @param {string} first */
async function printed(file, first, last = first) {
  const page = await browser.newPage({ viewport: PAPER });
  await page.goto(pathToFileURL(join(folder, file)).href);
  const [top, bottom] = [await page.locator(first).first().boundingBox(), await page.locator(last).last().boundingBox()];
  const y = Math.max(0, top.y - 4);
  const clip = { x: 0, y, width: PAPER.width, height: bottom.y + bottom.height + 8 - y };
  const picture = await page.screenshot({ clip, fullPage: true });
  await page.close();
  return picture;
}

/** @param {string} name @param {string[]} exercises */
function keyOf(name, exercises) {
  writeFileSync(join(folder, `${name}.yaml`), `window: part\nexercises:\n${exercises.map((it) => `  - {${it}}\n`).join("")}`);
  xqsheet("render", `${name}.yaml`);
  return printed(`out/teacher/${name}-key.html`, ".exercise");
}

/** @param {Page} page @param {string} step */
async function move(page, step) {
  for (const name of step.split("-")) await page.locator(`.board-points [value=${name}]`).click();
  await page.locator(".lit").first().waitFor();
  await page.mouse.move(0, 0);
  await page.waitForTimeout(AT_REST);
}

test("sheets and keys", async () => {
  xqsheet("render", join(docs, "legs.yaml"));
  const halves = ["out/student/legs.html", "out/teacher/legs-key.html"];
  await save("legs", ...(await Promise.all(halves.map((it) => printed(it, "h1", ".card, .exercise")))));

  const layouts = [];
  for (const layout of ["standard", "grid", "puzzles", "record"]) {
    xqsheet("render", "horse-leg", "--layout", layout, "--format", "pdf", "--out", layout);
    layouts.push(firstPage(`${layout}/student/horse-leg.pdf`));
  }
  await save("layouts", ...layouts);

  xqsheet("generate", "--kind", "solve", "--mate-in", "2", "--count", "6", "--seed", "1", "--out", "twos.yaml");
  xqsheet("render", "twos.yaml", "--layout", "puzzles");
  await save("puzzles", await printed("out/student/twos.html", "h1", "svg"), await printed("out/teacher/twos-key.html", "h1", "text=Checkmate"));
});

test("the rules", async () => {
  const faults = [
    "pieces: 'e4 rH, e5 bS', proposals: [e4-f6]",
    "pieces: 'c0 rE, d1 bH', proposals: [c0-e2]",
    "pieces: 'c4 rE', proposals: [c4-e6]",
    "pieces: 'f1 rG', proposals: [f1-g1]",
    "pieces: 'b2 rC, f2 bR', proposals: [b2-f2]",
    "pieces: 'c3 rS', proposals: [c3-d3]",
  ];
  await save("faults", await keyOf("faults", faults));
  const aboutCheck = [
    "pieces: 'e0 rG, e2 rH, e7 bR, d9 bG', legal: [e2-g3]",
    "pieces: 'e0 rG, d9 bG', legal: [e0-d0]",
    "pieces: 'd9 bG, a5 rR, e0 rG, i4 bS', mates: {by: red}",
  ];
  await save("check", await keyOf("check", aboutCheck));
  await save("wrong-claim", await keyOf("leg", ["pieces: 'e4 rH, e5 rS', proposals: [e4-f6]"]));
  xqsheet("render", join(docs, "../exercises/course/course.yaml"), "--format", "html");
  await save("moves", await printed("out/student/course.html", ".moves-card > div"));
});

test("a week in the app", async (t) => {
  const wrong = { Ava: "none", Jun: "1A 5", Lan: "none", Mei: "1A 3 5", Omar: "6", Sam: "1A 3 5" };
  const page = await visit(t, (await serve(t)).address, { viewport: { width: 1000, height: 560 } });
  await addClass(page, "3B", Object.keys(wrong));
  await page.goto(`${page.url().split("?")[0]}?week=5`);
  await go(page, "#week [action$=go] button");
  await page.reload();
  await save("app-week", await page.screenshot());

  await go(page, "#week .main");
  await page.pdf({ path: join(folder, "copies.pdf"), preferCSSPageSize: true });
  await save("childs-page", firstPage("copies.pdf"));
  await page.goBack();
  await page.setViewportSize({ width: 1000, height: 600 });
  await go(page, "#week [href$=screen]");
  await move(page, "b1-d2");
  await save("screen", await page.screenshot());

  await page.goBack();
  await page.reload();
  await go(page, "#week [href*=assignments]");
  await page.click("#table summary");
  await page.fill("#table textarea", `student,wrong\n${Object.entries(wrong).join("\n")}`);
  await go(page, "#table .main");
  await page.reload();
  await save("app-marks", await page.screenshot({ fullPage: true }));
  await go(page, "#results .main");
  await page.setViewportSize({ width: 900, height: 760 });
  await save("report", await page.screenshot());
});

test("the site", async (t) => {
  const { address } = await hostSite(t);
  xqsheet("course", "--week", "5", "--out", "week", "--browser", "none");
  xqsheet("render", "week/sheet.yaml", "--site", address, "--layout", "grid", "--format", "md");
  const [link] = readFileSync(join(folder, "out/student/sheet.md"), "utf8").match(/#1\w+/);
  const phone = await visit(t, address + link, PHONE);
  const sheet = phone.frameLocator("#framed");
  await sheet.locator("[value=fail]").tap();
  const asked = await phone.screenshot();
  await sheet.locator("#go").tap();
  await sheet.locator("#go:not([aria-disabled])").waitFor();
  const answered = await phone.screenshot();
  await phone.goto(`${address}#/check`);
  await move(phone, "e4-g5");
  await save("phones", asked, answered, await phone.screenshot());

  const page = await visit(t, `${address}#/make`, { viewport: { width: 1100, height: 720 } });
  await page.selectOption("[name=week]", "6");
  await page.fill("[name=names]", "Mei\nJun\nOmar");
  await page.frameLocator("#preview iframe").getByText("Omar").waitFor();
  await page.locator("#print:enabled").waitFor();
  await save("site-make", await page.screenshot());
});
