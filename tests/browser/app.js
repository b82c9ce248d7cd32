// The real server, and browsers that fail a test on any console error or outside request.
import assert from "node:assert/strict";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { browserPath, folder, pdfPages } from "./support.js";

export { serve } from "./support.js";

// The headless shell would round each letter's width, as the whole browser and a printer do not.
const args = ["--disable-gpu", "--font-render-hinting=none"];
export const browser = await chromium.launch({ executablePath: browserPath, args });
after(() => browser.close());

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
export const TABLET = { viewport: { width: 810, height: 1080 }, hasTouch: true };

export async function visit(t, address, device = { viewport: { width: 1280, height: 860 } }) {
  const context = await browser.newContext(device);
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  const trouble = [];
  page.on("console", (it) => it.type() === "error" && !/status of 4(09|22)|net::ERR_/.test(it.text()) && trouble.push(it.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (it) => /^(http:\/\/127\.0\.0\.1:|data:|blob:|about:)/.test(it.url()) || trouble.push(it.url()));
  page.on("dialog", (dialog) => (page.asked = dialog.message()) + dialog.accept());
  t.after(async () => {
    await context.close();
    assert.deepEqual(trouble, []);
  });
  await page.goto(address);
  return page;
}

/** The text of each page that an HTML file prints on. It spares starting a browser for each. */
export async function printed(file) {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(folder, file)).href);
  await page.pdf({ path: join(folder, "printed.pdf"), preferCSSPageSize: true });
  await page.close();
  return pdfPages("printed.pdf");
}

/** The words that do not fit their places, on a page of the grid layout. */
export const cutOff = (page) =>
  page.$$eval(".as-rule, .as-question, .as-number, .heading, .foot", (all) =>
    all.filter((it) => it.scrollHeight > it.clientHeight + 3 || it.scrollWidth > it.clientWidth + 1).map((it) => it.textContent),
  );

/** Presses something that leads to another page. */
export async function go(page, selector) {
  await Promise.all([page.waitForEvent("load"), page.locator(selector).first().click()]);
}

/** Presses something that asks first, and agrees. Returns the question. */
export async function agree(page, selector) {
  await page.locator(selector).first().click();
  const question = await page.innerText(".question");
  await go(page, ".agree");
  return plain(question);
}

/** Without the marks that keep a name's direction apart. */
export const plain = (text) => text.replace(/[\u2066-\u2069]/g, "").replace(/\s+/g, " ");

/** A screen has no serious axe-core finding, and fits its window. XQSHEET_PICTURES names a folder for pictures of them all. */
export async function inspect(page, name) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
  const serious = violations.filter((it) => ["serious", "critical"].includes(it.impact));
  const lang = await page.getAttribute("html", "lang");
  if (process.env.XQSHEET_PICTURES) await page.screenshot({ path: join(process.env.XQSHEET_PICTURES, `${lang}-${name}.png`), fullPage: true });
  assert.deepEqual(serious.map((it) => `${name}: ${it.id} ${it.nodes[0].html.slice(0, 200)}`), []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width, name);
}

export async function addClass(page, name, students) {
  await page.evaluate(() => (document.getElementById("new-class").open = true));
  await page.fill("[name=names]", students.join("\n"));
  await page.click("[data-into] .main");
  await page.fill(".checked [name=name]", name);
  await go(page, ".checked .main");
}

/** From any page of a class to a new assignment's. */
export async function assign(page, lesson, choose) {
  await go(page, '.top a[href^="/lessons"]');
  await go(page, `a[href$="from=${lesson}"]`);
  await page.waitForURL(/seed=/);
  await choose?.();
  await go(page, "#sheet .main");
}

/** Each student's line on an assignment's page. */
export const marks = async (page) => (await page.locator(".marks li").allInnerTexts()).map(plain);

export async function download(page, selector) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  const path = join(mkdtempSync(join(folder, "download-")), file.suggestedFilename());
  await file.saveAs(path);
  return path;
}
