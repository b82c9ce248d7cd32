// The site, from a folder of a static host and as one file. First run `site/build target/site/out`.
import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { PHONE, browser, download, inspect, plain, visit } from "./app.js";
import { builtSite, hostSite } from "./host.js";
import { LANGUAGES, course, folder, run, xqsheet } from "./support.js";

const point = (place, name) => place.locator(`.board-points [value=${name}]`);
const shows = (place, selector, text) => place.locator(selector).filter({ hasText: text }).first().waitFor();
const read = (file) => readFileSync(join(folder, file), "utf8");

async function move(place, step) {
  for (const name of step.split("-")) await point(place, name).tap();
}

async function open(t, route, device = PHONE) {
  const host = await hostSite(t);
  return visit(t, `${host.address}#${route}`, device);
}

/** The page in Make's preview, once it is what the form says. */
async function preview(page) {
  await page.locator("#print:enabled").waitFor();
  return page.getAttribute("#preview iframe", "srcdoc");
}

test("the engine is at most 2 MB gzipped", () => {
  assert.ok(gzipSync(readFileSync(join(builtSite, "engine.wasm"))).length <= 2 * 2 ** 20);
});

test("a printed code leads to its sheet's marked answers, with the network off after a first visit", async (t) => {
  const host = await hostSite(t);
  xqsheet("generate", "--from", "horse-leg:1-6", "--out", "home.yaml");
  xqsheet("render", "home.yaml", "--layout", "grid", "--site", host.address, "--format", "pdf");
  run("pdftoppm", "-r", "150", "-singlefile", "-png", "out/student/home.pdf", "home");
  const link = run("zbarimg", "--quiet", "--raw", "home.png").split("\n").find((it) => it.startsWith("http"));

  const page = await visit(t, host.address, PHONE);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await host.stop();
  await page.goto("about:blank");
  await page.goto(link);
  const sheet = page.frameLocator("#framed");
  const [first, second] = JSON.parse(xqsheet("check", "home.yaml", "--format", "json")).exercises.flatMap((it) => it.proposals ?? []);
  const answer = async (result) => {
    await sheet.locator(`#question [value=${result}]`).tap();
    await sheet.locator("#go").tap();
    await sheet.locator("#go:not([aria-disabled])").waitFor();
  };
  await answer(first.result);
  await shows(sheet, "#feedback", /^Right!/);
  await sheet.locator("#go").tap();
  await answer(second.result === "pass" ? "fail" : "pass");
  await shows(sheet, "#feedback", /^Not /);
  await page.reload();
  await shows(sheet, "#feedback", /^Not /);

  await page.goto(link.slice(0, -2));
  await shows(page, "[role=alert]", "damaged");
  await inspect(page, "site-damaged-link");
});

for (const [locale, lang] of [["en-GB", "en"], ["zh-CN", "zh-Hans"], ["ar-EG", "ar"]]) {
  test(`at phone size in ${lang}, a leg is checked, a sheet done, a game finished and a key printed`, async (t) => {
    const page = await open(t, "/", { ...PHONE, locale });
    await page.locator(".doors").waitFor();
    assert.equal(await page.getAttribute("html", "lang"), lang);
    await inspect(page, "site-home");

    await page.tap('.doors [href="#/check"]');
    await move(page, "e4-g5");
    const [{ why }] = JSON.parse(xqsheet("check", "--position", "e4 rH, f4 bS", "e4-g5", "--lang", lang, "--format", "json")).exercises[0].proposals;
    await page.locator("#said.error").waitFor();
    assert.equal(plain(await page.innerText("#said")), plain(why));
    await inspect(page, "site-check");
    await page.reload();
    await page.locator("#record .fail").waitFor();

    await page.tap('header [href="#/learn"]');
    await page.locator(".chapters").first().waitFor();
    await inspect(page, "site-learn");
    await page.tap('[href="#/learn/1"]');
    await page.locator(".steps-of-week").waitFor();
    await inspect(page, "site-week");
    await page.tap('[href="#/learn/1/sheet"]');
    const sheet = page.frameLocator("#framed");
    const { questions } = JSON.parse(await sheet.locator("#data").textContent());
    for (const { marking } of questions) {
      const words = marking.right ?? [marking.parts[0].choices.find((it) => it.right).code];
      for (const word of words.length > 0 ? words : ["none"]) await sheet.locator(`#question [value=${word}]`).tap();
      await sheet.locator("#go").tap();
      await sheet.locator("#feedback.right").waitFor();
      await sheet.locator("#go:not([aria-disabled])").tap();
    }
    await inspect(page, "site-score");
    await page.tap("#up");
    await shows(page, '[href="#/learn/1/sheet"]', `★ ${questions.length} / ${questions.length}`);

    await page.tap('header [href="#/play"]');
    await page.selectOption("[name=name]", "soldier-race");
    await page.selectOption("[name=against]", "");
    await inspect(page, "site-games");
    await page.tap("#choose .main");
    const game = JSON.parse(xqsheet("play", "--game", "soldier-race", "--red", "3", "--black", "3", "--seed", "1", "--format", "json")).games[0];
    for (const [made, { from, to }] of game.moves.entries()) {
      await page.locator(`#game[data-revision="${made}"]`).waitFor();
      if (made === 2) await page.reload();
      await move(page, `${from}-${to}`);
    }
    await page.locator("#play-again").waitFor();
    await inspect(page, "site-game-over");

    await page.tap('header [href="#/make"]');
    await page.selectOption("[name=week]", "5");
    await page.fill("[name=names]", "Mei\n王明");
    await page.waitForFunction(() => document.querySelector("#preview iframe").srcdoc.includes("王明"));
    await page.check("[name=shown][value=key]", { force: true });
    await preview(page);
    await inspect(page, "site-make");
    await page.evaluate(() => (document.querySelector("#preview iframe").contentWindow.print = () => (window.wasPrinted = true)));
    await page.tap("#print");
    assert.ok(await page.evaluate(() => window.wasPrinted));
  });
}

test("the built-in sheets and their keys are the commands', byte for byte", async (t) => {
  const page = await open(t, "/make", { viewport: { width: 1280, height: 860 } });
  await page.check("[name=from][value=sheet]", { force: true });
  await preview(page);
  await inspect(page, "site-make-wide");
  for (const [place, file] of readdirSync(course).entries()) {
    const [name, lang] = [file.replace(".yaml", ""), LANGUAGES[place % LANGUAGES.length]];
    xqsheet("render", name, "--lang", lang, "--format", "html");
    await page.selectOption("#language", lang);
    await page.locator(`html[lang=${lang}] #print:enabled`).waitFor();
    await page.selectOption("[name=sheet]", name);
    assert.ok((await preview(page)) === read(`out/student/${name}.html`), name);
    await page.check("[name=shown][value=key]", { force: true });
    assert.ok((await preview(page)) === read(`out/teacher/${name}-key.html`), `${name}'s key`);
    await page.check("[name=shown][value=sheet]", { force: true });
  }
});

test("a typed sheet shows its errors, outlasts a reload, and is saved for Word", async (t) => {
  const page = await open(t, "/make");
  writeFileSync(join(folder, "typed.yaml"), "title: Mine\nexercises:\n  - pieces: e4 rH, e10 bS\n    proposals: [e4-f6]\n");
  await page.setInputFiles("[type=file]", join(folder, "typed.yaml"));
  await shows(page, "#problems.error", "e10");
  assert.ok(await page.isDisabled("#print"));
  await inspect(page, "site-make-error");
  await page.fill("[name=yaml]", read("typed.yaml").replace("e10", "e5"));
  await page.reload();
  assert.match(await preview(page), /Mine/);
  const word = await download(page, "#word");
  assert.match(word, /Mine\.docx$/);
  assert.equal(readFileSync(word).subarray(0, 2).toString(), "PK");
});

test("the page answers while a long proof runs, and leaves the proof for what is asked next", async (t) => {
  const page = await open(t, "/make");
  await page.check("[name=from][value=own]", { force: true });
  await page.fill("[name=yaml]", "exercises:\n  - {fen: rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w, solve: {mate_in: 5}}\n");
  await page.locator("#preview[aria-busy=true]").waitFor();
  await page.tap('header [href="#/check"]');
  await move(page, "e4-f6");
  await shows(page, "#said", "Can go");
});

test("the site in one file works from a stick, and asks for nothing else", async (t) => {
  const context = await browser.newContext({ ...PHONE, offline: true });
  t.after(() => context.close());
  const page = await context.newPage();
  const address = pathToFileURL(join(builtSite, "xqsheet.html")).href;
  const files = [];
  page.on("request", (it) => /^(data|blob|about):/.test(it.url()) || files.push(it.url().split("#")[0]));
  await page.goto(`${address}#/play`);
  await page.tap("#choose .main");
  await move(page, "h2-e2");
  await page.locator('#game[data-revision="2"]').waitFor();
  await page.tap('header [href="#/make"]');
  assert.match(await preview(page), /<svg/);
  assert.deepEqual(files, [address]);
});
