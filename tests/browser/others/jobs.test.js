import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { By, Key, until } from "selenium-webdriver";
import { folder, serve, xqsheet } from "../support.js";
import { BROWSERS } from "./drivers.js";

const WAIT = 20_000;

function handsOn(driver) {
  const find = (selector) => driver.wait(until.elementLocated(By.css(selector)), WAIT);
  // A page ignores taps for a moment after the last one.
  const isReady = () => driver.executeScript('return document.readyState === "complete" && !document.body.style.pointerEvents');
  const press = async (selector) => {
    await driver.wait(isReady, WAIT);
    const target = await driver.wait(until.elementIsVisible(await find(selector)), WAIT);
    await driver.executeScript('arguments[0].scrollIntoView({block: "center"})', target);
    await target.click();
  };
  const leaving = async (work) => {
    await driver.executeScript("window.isOld = true");
    await work();
    await driver.wait(() => driver.executeScript("return !window.isOld").catch(() => false), WAIT);
    await driver.wait(isReady, WAIT);
  };
  const text = () => driver.executeScript('return document.body.innerText.replace(/[\\u2066-\\u2069]/g, "")');
  return {
    find,
    press,
    leaving,
    go: (selector) => leaving(() => press(selector)),
    // WebKit's driver drops a line break that is not a key.
    type: async (selector, keys) => (await driver.wait(until.elementIsVisible(await find(selector)), WAIT)).sendKeys(keys.replaceAll("\n", Key.ENTER)),
    confirm: async () => (await driver.wait(until.alertIsPresent(), WAIT)).accept(),
    sees: (pattern) => driver.wait(async () => pattern.test(await text()), WAIT, String(pattern)),
  };
}

for (const [name, { start }] of Object.entries(BROWSERS)) {
  test(`a week in ${name}`, async (t) => {
    const { address, home } = await serve(t);
    writeFileSync(join(home, "one.yaml"), 'exercises:\n- {pieces: "e4 rH, e5 bS", proposals: [e4-f6]}\n');
    const driver = await start(t);
    const { find, press, leaving, go, type, confirm, sees } = handsOn(driver);
    await driver.get(address);
    await type("[name=names]", "Mei\nJun\nLan");
    await press("#check");
    await type(".checked [name=name]", "3B");
    await go(".checked .main");
    await go('.top a[href^="/lessons"]');
    await go('a[href$="from=one.yaml"]');
    await driver.wait(until.urlContains("seed="), WAIT);
    await go("#sheet .main");
    const week = await driver.getCurrentUrl();
    await go('a[href$="/print"]');
    await sees(/Mei[^]*Jun[^]*Lan/);

    await driver.get(week);
    await go("#by-eye");
    await press(".pick");
    await go("#save");
    await press("#table summary");
    await type("#table [name=rows]", "student,wrong\nJun,none");
    await go("#table .main");

    await go('[action$="/shares/practice"] button');
    await driver.get(await (await find(".link")).getText());
    await leaving(() => press(".names button:last-child").then(confirm));
    await press("#controls [value=fail]");
    await press("#go");
    await sees(/Right!/);
    await press("nav button:last-child");
    await go("#save");
    await sees(/Thank you/);

    await driver.get(week);
    await go('a[href$="/report"]');
    await sees(/Mei/);
    const { students } = JSON.parse(xqsheet("progress", join(home, "3B.xqclass"), "--format", "json"));
    assert.deepEqual(students.map((it) => it.results[0].score), [0, 1, 1]);

    await driver.get(new URL("/editor", address).href);
    await find("#picture svg");
    for (const value of ["rH", "e4", "bS", "e5", "ask", "e4", "f6"]) {
      await driver.executeScript("arguments[0].click()", await find(`[value="${value}"]`));
    }
    await sees(/blocks the leg/);
    await type("#file [name=name]", "mine");
    await go("#save");
    assert.match(xqsheet("verify", "--strict", join(home, "mine.yaml")), /0 wrong/);
  });

  test(`the practice file in ${name}`, async (t) => {
    xqsheet("render", "horse-leg", "--format", "practice");
    const driver = await start(t);
    const { press, sees } = handsOn(driver);
    await driver.get(pathToFileURL(join(folder, "out/practice/horse-leg.html")).href);
    for (const selector of ['[value="e5"]', "[value=pass]", "[value=clear]", "#go"]) await press(selector);
    await sees(/Right!/);
  });

  test(`the big screen in ${name}`, async (t) => {
    xqsheet("course", "--week", "5", "--browser", "none", "--out", "week5");
    const driver = await start(t);
    const { press, sees } = handsOn(driver);
    await driver.get(pathToFileURL(join(folder, "week5/screen.html")).href);
    for (const selector of ['[value="e3"]', '[value="f5"]']) await press(selector);
    await sees(/A piece stands on its leg/);
    for (const selector of ["#next", "#reveal"]) await press(selector);
    await sees(/Yes: It can go there/);
  });
}
