// The course as it is printed, on the big screen, and from the class's page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { addClass, browser, cutOff, download, go, inspect, printed, serve, visit } from "./app.js";
import { LANGUAGES, firstOrAll, folder, xqsheet } from "./support.js";

// Of the few, 9 has the fullest board and 13 the longest plan.
const WEEKS = process.env.XQSHEET_THOROUGH ? Array.from({ length: 16 }, (_, at) => at + 1) : [1, 5, 9, 13, 16];
const workbook = resolve(import.meta.dirname, "../../exercises/course/course.yaml");
const address = (file) => pathToFileURL(join(folder, file)).href;
const write = (week, out, ...flags) => xqsheet("course", "--week", `${week}`, "--out", out, "--browser", "none", ...flags);

async function open(t, file, device = {}) {
  const context = await browser.newContext({ viewport: { width: 1024, height: 768 }, offline: true, ...device });
  const page = await context.newPage();
  page.on("pageerror", (error) => assert.fail(error));
  t.after(() => context.close());
  await page.goto(address(file));
  return page;
}

for (const lang of firstOrAll(LANGUAGES)) {
  test(`in ${lang} a week's plan takes three pages and each side one, and its picture and screen fit`, async (t) => {
    WEEKS.forEach((week) => write(week, `${lang}/${week}`, "--lang", lang));
    const page = await open(t, `${lang}/1/plan.html`);
    const heightOf = async (file) => {
      await page.goto(address(file));
      return (await page.locator("main").boundingBox()).height;
    };
    const plans = [];
    for (const week of WEEKS) {
      await page.goto(address(`${lang}/${week}/plan.html`));
      plans.push((await page.locator("footer").boundingBox()).y);
      const picture = await heightOf(`${lang}/${week}/home.html`);
      assert.ok(picture < 1780, `the picture of week ${week} is ${picture} px`);
      await page.goto(address(`${lang}/${week}/screen.html`));
      await page.keyboard.press("PageDown");
      const hidden = await page.$eval(".panel", (it) => it.scrollHeight - it.clientHeight);
      assert.ok(hidden <= 1, `the screen of week ${week} hides ${hidden} px`);
    }
    // A plan is as wide on either paper, so the tallest stands for all.
    const tallest = WEEKS[plans.indexOf(Math.max(...plans))];
    t.diagnostic(`week ${tallest} has the tallest plan: ${Math.round(Math.max(...plans) / 3.78)} mm`);
    for (const paper of ["a4", "letter"]) {
      write(tallest, "tallest", "--lang", lang, "--paper", paper, "--force");
      assert.equal((await printed("tallest/plan.html")).length, 3);
      xqsheet("render", "--lang", lang, "--paper", paper, "--out", "term", "--force", workbook);
      assert.equal((await printed("term/student/course.html")).length, 37);
      const cut = await open(t, "term/student/course.html");
      assert.deepEqual(await cutOff(cut), []);
    }
  });
}

test("the picture for families is a portrait PNG", () => {
  xqsheet("course", "--week", "5", "--out", "home");
  const png = readFileSync(join(folder, "home/home.png"));
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1080, 1920]);
});

test("on the screen a piece goes or comes back, by touch, mouse and keys, with no network", async (t) => {
  write(5, "screen");
  const page = await open(t, "screen/screen.html", { hasTouch: true, viewport: { width: 1920, height: 1080 } });
  const point = (name) => page.locator(`#pieces [value=${name}]`);
  assert.ok((await page.locator("#board").boundingBox()).height > 1070);
  assert.equal(await page.innerText("#said"), "");
  await inspect(page, "screen");

  await point("b1").tap();
  await point("d2").tap();
  await page.waitForSelector("#pieces [value=c1].lit");
  assert.equal(await page.innerText("#said"), "A piece stands on its leg.");
  await point("b1").dragTo(point("a3"));
  await page.waitForSelector('#pieces [aria-label="a3 red horse"]');
  await page.waitForSelector('#pieces [aria-label="b1 red horse"]');
  assert.doesNotMatch(await page.innerText(".panel"), /[a-i]\d/);

  await page.keyboard.press("PageDown");
  assert.match(await page.innerText("#said"), /^Yes/);
  await page.keyboard.press("PageDown");
  await page.reload();
  assert.deepEqual([await page.innerText("#part"), await page.innerText("#said")], ["Show 1 B", ""]);
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.innerText("#part"), "Show 1 A");
  // A clicker stops at the sheet, and then goes on to the game without showing the sheet's answers.
  for (let count = 0; count < 10; count++) await page.keyboard.press("ArrowRight");
  assert.match(await page.innerText("#pause"), /Now do your sheet/);
  await page.keyboard.press("ArrowRight");
  assert.ok(await page.isVisible("#game"));
  await page.click("#to-pause");
  await page.click("#go-through");
  assert.equal(await page.innerText("#part"), "Sheet 1 A");
  await page.click("#to-game");
  assert.match(await page.innerText("#game"), /Two horses/);
});

test("a question is read aloud only by a voice of the device's own", async (t) => {
  write(5, "voice", "--lang", "zh-Hans", "--pinyin");
  const page = await open(t, "voice/screen.html");
  const withVoices = (voices) =>
    page.evaluate((voices) => {
      window.SpeechSynthesisUtterance = class {
        constructor(text) {
          this.text = text;
        }
      };
      speechSynthesis.getVoices = () => voices;
      speechSynthesis.speak = (utterance) => (window.spoken = [utterance.lang, utterance.text]);
      speechSynthesis.onvoiceschanged();
    }, voices);
  const others = [{ lang: "zh-CN", localService: false }, { lang: "en-US", localService: true }];
  await withVoices(others);
  assert.ok(await page.isHidden(".read"));
  await withVoices([...others, { lang: "zh-HK", localService: true }, { lang: "zh_CN", localService: true }]);
  await page.click(".read");
  const [lang, text] = await page.evaluate(() => window.spoken);
  assert.equal(lang, "zh_CN");
  assert.match(text, /^[^a-z]*马一步能走到那里吗[^a-z]*$/);
});

test("the class's page leads through print, show, play and mark", async (t) => {
  const page = await visit(t, (await serve(t)).address);
  await addClass(page, "3B", ["Mei", "Omar"]);
  await go(page, "#week [href$='week=2']");
  await inspect(page, "week");
  for (let twice = 0; twice < 2; twice++) {
    await go(page, "#week .main");
    assert.equal(await page.locator(".paper").count(), 2);
    await page.goBack();
    await page.waitForSelector("#week");
  }
  await page.reload();
  assert.equal(await page.locator("tbody tr").count(), 1);
  assert.match(readFileSync(await download(page, "#week [href$=picture]"), "latin1"), /^.PNG/);
  await go(page, "#week [href$=screen]");
  await page.click("#to-game");
  await go(page, "#game a");
  assert.equal(await page.inputValue("#pairing [name=name]"), "chariot-stars");
});
