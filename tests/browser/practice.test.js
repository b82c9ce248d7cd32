import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { browser, inspect } from "./app.js";
import { firstOrAll, folder, xqsheet } from "./support.js";

writeFileSync(
  join(folder, "kinds.yaml"),
  `title: "Every kind </script><b>"
exercises:
  - {pieces: "e4 rH, e5 bS", proposals: [e4-f6], ask: [result, via, reason]}
  - {pieces: "e4 rH, e5 bS, f6 rR", proposals: [e4-f6, e4-g5]}
  - {pieces: "a0 rH, b0 rR", destinations: {from: a0}, ask: [candidates, answer]}
  - {pieces: "c2 rH, d0 rC, d4 bS", attackers: {of: d4}}
  - {pieces: "a0 rR", block: {move: a0-a4}}
  - {pieces: "a0 rH", route: {from: a0, to: c4}}
  - {pieces: "c0 rE", route: {from: c0, to: c6}}
`,
);

/** Opens a practice page on a phone. The test fails on any console error or request. */
async function open(t, sheet, lang = "en", viewport = { width: 360, height: 740 }) {
  xqsheet("render", sheet, "--format", "practice", "--lang", lang);
  const url = pathToFileURL(join(folder, "out/practice", `${sheet.replace(".yaml", "")}.html`)).href;
  const context = await browser.newContext({ viewport, hasTouch: true, offline: true });
  const page = await context.newPage();
  page.setDefaultTimeout(10_000);
  const trouble = [];
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => request.url() !== url && trouble.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(trouble, []);
  });
  await page.goto(url);
  return page;
}

/** Taps each point or box, presses Check, and returns the feedback. */
async function answer(page, words) {
  for (const word of words.split(" ")) await page.tap(`#question [value="${word}"]`);
  await page.tap("#go");
  await page.locator("#go:not([aria-disabled])").waitFor();
  return page.innerText("#feedback");
}

async function gradeSavedRow(page, sheet) {
  await page.tap("nav button:last-child");
  await page.fill("#name", '=Mei, "小美"');
  const [download] = await Promise.all([page.waitForEvent("download"), page.tap("#save")]);
  await download.saveAs(join(folder, `rows-${sheet}`, "row.csv"));
  const [student] = JSON.parse(xqsheet("grade", sheet, `rows-${sheet}`, "--format", "json")).students;
  assert.equal(student.student, '=Mei, "小美"');
  assert.equal(await page.innerText("#score"), `Score: ${Math.round(student.score * 100) / 100} out of ${student.out_of}`);
  assert.equal(`\ufeff${await page.inputValue("textarea")}`, readFileSync(await download.path(), "utf8").replaceAll("\r", ""));
  return student.score;
}

test("every kind of question is marked, and the saved row gets the same score from grade", async (t) => {
  const page = await open(t, "kinds.yaml");
  const steps = [
    ["f5 fail leg-blocked", /^Not yet(?![^]*e5)/, "f4 fail", /Not quite[^]*Leg: e5, not f4/],
    ["fail friendly-destination", /^Right!/],
    ["fail leg-blocked", /^Not yet/, "pass clear", /^Right this time[^]*The leg f4 is free/],
    ["b2 c1", /^Right!/],
    ["b2 c1", /does not belong/, "c1", /^Right this time/],
    ["none", /Something is missing/, "d0", /Missing: c2[^]*Not these: d0/],
    ["a1 a2", /Something is missing/, "a3", /^Right this time/],
    ["3", /shorter way/, "2", /^Right this time[^]*a0 → b2 → c4/],
    ["none", /^Right!/],
  ];
  for (const [first, feedback, second, last] of steps) {
    assert.match(await answer(page, first), feedback);
    if (second) assert.match(await answer(page, second), last);
    await page.tap("#go");
  }
  assert.equal((await gradeSavedRow(page, "kinds.yaml")).toFixed(3), (2 / 3 + 1 + 0 + 1 + 1 / 2 + 0 + 2 / 3 + 0 + 1).toFixed(3));
});

test("page and grade agree on arbitrary answers to a generated sheet", async (t) => {
  xqsheet("generate", "--piece", "all", "--count", "9", "--level", "hard", "--seed", "5", "--out", "mixed.yaml");
  const page = await open(t, "mixed.yaml");
  for (let index = 0; index < 10; index++) {
    await page.locator("nav button").nth(index).tap();
    await page.locator("[name=result]").nth(index % 2).tap();
    await page.locator("[name=reason]").nth(index % 3).tap();
    await page.tap("#go");
    await page.locator("#go:not([aria-disabled])").waitFor();
  }
  assert.ok((await gradeSavedRow(page, "mixed.yaml")) > 0);
});

test("an unfinished answer costs no try, progress survives a reload, and any point explains itself", async (t) => {
  const page = await open(t, "kinds.yaml");
  assert.match(await answer(page, "fail"), /One more thing to answer: Why/);
  assert.match(await answer(page, "e5 leg-blocked"), /^Right!/);
  await page.reload();
  assert.match(await page.innerText("#feedback"), /^Right!/);
  await page.tap('[value="g5"]');
  assert.match(await page.innerText("#explored"), /The leg f4 is free/);
  assert.equal(await page.getAttribute(".way", "d"), "M176 220L220 220L264 176");
  await page.tap('[value="a0"]');
  assert.match(await page.innerText("#explored"), /not how this piece moves/);
});

test("the keyboard alone answers a question, and each point has a spoken name", async (t) => {
  const page = await open(t, "kinds.yaml");
  const keys = "Tab Tab ArrowUp Enter Tab Tab ArrowDown Tab ArrowDown ArrowDown Tab Enter";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  assert.match(await page.getByRole("status").nth(1).innerText(), /^Right!/);
  assert.equal(await page.getByRole("button", { name: "black soldier on e5" }).count(), 1);
});

for (const lang of firstOrAll(["ar", "en", "zh-Hans", "vi"])) {
  test(`in ${lang} the page fits 360 px, and a point's button lies over its piece`, async (t) => {
    const page = await open(t, "horse-leg", lang);
    await inspect(page, "practice");
    assert.ok((await page.locator("#board").boundingBox()).y < 260);
    const [button, piece] = await Promise.all(['[value="e4"]', "#picture g[transform] circle"].map((it) => page.locator(it).first().boundingBox()));
    const gap = (axis, size) => Math.abs(button[axis] + button[size] / 2 - piece[axis] - piece[size] / 2);
    assert.ok(gap("x", "width") < 1 && gap("y", "height") < 1 && button.width >= 26);
  });
}

test("finding, capturing, protecting, reading and touring are marked as grade marks them", async (t) => {
  writeFileSync(
    join(folder, "course.yaml"),
    `exercises:
  - {find: {home: red horse}}
  - {pieces: "c2 rH, d2 rC, b4 bS, e3 bC", captures: {by: red}}
  - {pieces: "e4 rS, e0 rR, d2 rH, d3 bC", protectors: {of: e4}}
  - {pieces: "h0 rH", read: {move: h0-g2}, question: Read it.}
  - {pieces: "a0 rH", tour: {from: a0, stars: [b2, c4]}}
`,
  );
  const page = await open(t, "course.yaml");
  const steps = [
    ["b0", /Something is missing/, "h0", /starts a game here: b0, h0/],
    ["b4", /^Right![^]*blocks the leg/],
    ["d2 e0", /Pretend that it is on the other side/, "d2", /chariot on e0 could capture on e4/],
    ["i2 g2", /^Right![^]*H2\+3 takes/],
    ["1", /more moves[^]*Passing over a star/, "2", /a0 → b2 → c4/],
  ];
  for (const [first, feedback, second, last] of steps) {
    if (first === "i2 g2") assert.match(await page.innerText("#wording"), /Read it[^]*H2\+3/);
    if (first === "1") assert.match(await page.getAttribute('[value="b2"]', "aria-label"), /star/);
    assert.match(await answer(page, first), feedback);
    if (second) assert.match(await answer(page, second), last);
    await page.tap("#go");
  }
  assert.equal(await gradeSavedRow(page, "course.yaml"), 1 / 2 + 1 + 1 / 2 + 1 + 0);
});

test("a second child does not land in the first one's work, and an older tab erases nothing", async (t) => {
  const older = await open(t, "kinds.yaml");
  await answer(older, "e5 fail leg-blocked");
  const newer = await older.context().newPage();
  await newer.goto(older.url());
  assert.equal(await newer.isVisible("#question"), false);
  await newer.getByText("Go on as").tap();
  await newer.tap("#go");
  await answer(newer, "fail leg-blocked");
  await older.locator("nav button").nth(4).tap();
  await newer.reload();
  assert.equal(await newer.locator("nav .right").count(), 2);

  await older.tap("nav button:last-child");
  await older.tap("#next-child");
  assert.equal(await older.locator("nav .right").count(), 0);
});

test("a double tap spends one try and skips no feedback, which is read beside the board", async (t) => {
  const page = await open(t, "kinds.yaml");
  const twice = async () => {
    await page.locator("#go").evaluate((go) => [go.click(), setTimeout(() => go.click(), 50)]);
    await page.locator("#go:not([aria-disabled])").waitFor();
    return page.innerText("#feedback");
  };
  for (const word of ["f5", "fail", "leg-blocked"]) await page.tap(`#question [value="${word}"]`);
  assert.match(await twice(), /^Not yet/);
  assert.match(await twice(), /^You tried that/);
  await page.tap('[value="e5"]');
  assert.match(await twice(), /^Right this time/);
  await inspect(page, "practice-feedback");
  const [board, feedback] = await Promise.all(["#board", "#feedback p"].map((it) => page.locator(it).first().boundingBox()));
  assert.ok(board.y >= -1 && feedback.y >= board.y + board.height - 1 && feedback.y + feedback.height < 740);
  assert.equal(await page.innerText("nav .second"), "1 ✓");
});

test("a number is tapped, a route offers no tapping, and Saved goes with the next answer", async (t) => {
  const page = await open(t, "kinds.yaml");
  await answer(page, "e5 fail leg-blocked");
  await gradeSavedRow(page, "kinds.yaml");
  await page.locator("nav button").nth(7).tap();
  await page.tap('[name=moves][value="2"]');
  await page.tap("#go");
  assert.match(await page.innerText("#feedback"), /^Right!(?![^]*tap any point)/);
  await page.tap("nav button:last-child");
  assert.equal(await page.innerText("#saved"), "");
  await inspect(page, "practice-score");
});

for (const [lang, width, height] of [["en", 667, 300], ["zh-Hans", 360, 640]]) {
  test(`in ${lang} at ${width}×${height} nothing covers a choice, Check or the verdict`, async (t) => {
    const page = await open(t, "horse-leg", lang, { width, height });
    const isOnTop = (selector) =>
      page.locator(selector).first().evaluate((it) => {
        const { x, y, width, height } = it.getBoundingClientRect();
        return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
    assert.ok((await isOnTop("#go")) && (await isOnTop(".choice")));
    await inspect(page, `practice-${height}`);
    await answer(page, "e5 pass clear");
    assert.ok(await isOnTop("#feedback p"));
  });
}

test("two children who typed no name can be told apart", async (t) => {
  const page = await open(t, "kinds.yaml");
  for (let child = 0; child < 2; child++) {
    await answer(page, "e5 fail leg-blocked");
    await page.tap("nav button:last-child");
    await page.waitForTimeout(1000);
    await page.tap("#next-child");
  }
  const later = await page.context().newPage();
  await later.goto(page.url());
  assert.equal(new Set(await later.locator("#who button:not(.main)").allInnerTexts()).size, 2);
});
