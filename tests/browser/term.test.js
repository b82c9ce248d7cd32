// Three weeks of the course, with a shared tablet, a late child, an absent one and two rounds of games.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { TABLET, addClass, go, inspect, marks, plain, serve, visit } from "./app.js";
import { run } from "./support.js";

async function openWeek(page, title) {
  await page.goto(new URL("/classes/3B", page.url()).href);
  assert.match(plain(await page.innerText("#week h2")), title);
}

/** Prints this week's sheet, and opens its assignment. Returns the number of copies. */
async function printAndOpen(page) {
  await go(page, "#week .main");
  const copies = await page.locator(".paper").count();
  await page.goto(page.url().replace(/\/print$/, ""));
  return copies;
}

async function paste(page, rows) {
  await page.click("#table summary");
  await page.fill("#table [name=rows]", `student,wrong\n${rows}`);
  await go(page, "#table .main");
}

/** Gives the first choice to the question that shows, and goes on to the next. */
async function answerOne(tablet) {
  for (const choice of [0, 1]) {
    await tablet.locator("#controls [value]").nth(choice).tap();
    await tablet.tap("#go");
    await tablet.locator("#go:not([aria-disabled])").waitFor();
    if (!/Not yet/.test(await tablet.innerText("#feedback"))) return;
  }
}

const partners = async (page) => (await page.locator(".boards li").allInnerTexts()).map((it) => it.match(/Mei|Jun|Omar|Ava|Late/g).sort().join());

test("three weeks of a class", async (t) => {
  let app = await serve(t);
  let page = await visit(t, app.address);
  const nextDay = async () => {
    await app.kill();
    run("sqlite3", join(app.home, "3B.xqclass"), "UPDATE entry SET at = datetime(at, '-7 days'); UPDATE seat SET locked_on = NULL");
    app = await serve(t, app.home);
    page = await visit(t, app.address);
  };
  await addClass(page, "3B", ["Mei", "Jun", "Omar", "Ava"]);

  // Week 1 is on paper, and Ava is away.
  await openWeek(page, /Week 1.*This week/);
  assert.equal(await printAndOpen(page), 4);
  await paste(page, "Mei,none\nJun,2 3\nOmar,3");
  await go(page, '.marks a:has-text("Ava")');
  await inspect(page, "term-paper");
  await go(page, "#absent");
  assert.equal((await marks(page))[3], "Ava Absent");
  await inspect(page, "term-absent");

  // In week 2 one tablet goes round, and a child joins after the printing.
  await nextDay();
  await openWeek(page, /Week 2.*This week/);
  await printAndOpen(page);
  await page.goto(new URL("/classes/3B/students", page.url()).href);
  await page.click("#add summary");
  await page.fill("[name=names]", "Late");
  await page.click("[data-into] .main");
  await go(page, ".checked .main");
  await openWeek(page, /Week 2/);
  assert.equal(await printAndOpen(page), 5);
  await go(page, '[action$="/shares/practice"] button');
  const tablet = await visit(t, await page.innerText(".link"), TABLET);
  await go(tablet, 'button:has-text("Mei")');
  await answerOne(tablet);
  await inspect(tablet, "term-tablet");
  await tablet.tap("#not-me");
  await inspect(tablet, "term-not-me");
  await go(tablet, "#mine");
  await go(tablet, 'button:has-text("Omar")');
  await answerOne(tablet);
  await tablet.goBack();
  await tablet.locator("#go-on").waitFor();
  await inspect(tablet, "term-names");
  await go(tablet, '.names button:has-text("Jun")');
  await inspect(tablet, "term-whose");
  await go(tablet, "[value=mine]");
  await page.reload();
  const [mei, jun, omar] = await marks(page);
  assert.match(mei, /set aside.*Not marked yet/);
  assert.match(jun, /not done/);
  assert.match(omar, /set aside.*Not marked yet/);
  await inspect(page, "term-set-aside");
  await go(page, '#set-aside .row:has-text("Mei") button');
  assert.match((await marks(page))[0], /not done/);

  // Omar's page is open while his marks come from another tab.
  const assignment = page.url();
  await go(page, '.marks a:has-text("Omar")');
  const other = await page.context().newPage();
  await other.goto(assignment);
  await paste(other, "Omar,1A\nAva,none\nLate,2A");
  await page.click("#save");
  assert.match(plain(await page.innerText(".error")), /Nothing was saved.*from Not marked yet to/);
  await inspect(page, "term-stale");

  // Week 3 has two rounds of games, without Ava.
  await nextDay();
  await openWeek(page, /Week 3.*This week/);
  await page.click("#look-choices summary");
  await inspect(page, "term-class");
  await go(page, '#week [href*="/games"]');
  await page.click("#pairing details summary");
  await page.getByLabel("Ava", { exact: true }).uncheck();
  await go(page, "#pairing .main");
  const firstRound = await partners(page);
  await go(page, '[action$="/shares/games"] button');
  await tablet.goto(await page.innerText(".link"));
  await go(tablet, '.names button:has-text("Late")');
  await tablet.locator("#near b").waitFor();
  await inspect(tablet, "term-game");
  await go(tablet, '[action$="/leave"] button');
  assert.doesNotMatch(await tablet.innerText("main"), /another device/);
  await page.reload();
  await page.evaluate(() => document.querySelectorAll("details").forEach((it) => (it.open = true)));
  assert.equal(await page.getByLabel("Ava", { exact: true }).isChecked(), false);
  await go(page, "#pairing .main");
  const secondRound = await partners(page);
  assert.equal(new Set([...firstRound, ...secondRound]).size, 4);
  await inspect(page, "term-games");

  await page.goto(new URL("/classes/3B/progress", page.url()).href);
  assert.match(plain(await page.innerText("main")), /Absent[^]*Not given/);
  await inspect(page, "term-progress");
});

test("an answer tapped on a page that the last child left open is never sent as hers", async (t) => {
  const app = await serve(t);
  const page = await visit(t, app.address);
  await addClass(page, "3B", ["Mei", "Jun"]);
  await openWeek(page, /Week 1/);
  await go(page, '#week [href*="week=2"]');
  await printAndOpen(page);
  await go(page, '[action$="/shares/practice"] button');
  const link = await page.innerText(".link");
  const leftOpen = await visit(t, link, TABLET);
  await go(leftOpen, 'button:has-text("Mei")');
  await leftOpen.route("**/still-mine", (route) => route.fulfill({ json: true }));
  const tablet = await leftOpen.context().newPage();
  tablet.on("dialog", (dialog) => dialog.accept());
  await tablet.goto(link);
  await go(tablet, '.names button:has-text("Jun")');

  await leftOpen.locator("#controls [value]").first().tap();
  await leftOpen.tap("#go");
  await leftOpen.getByText("This page is not yours any more").waitFor();
  assert.doesNotMatch(await leftOpen.innerText("#notice"), /Answers that wait/);
  await go(leftOpen, "#notice a");
  await go(leftOpen, '.names button:has-text("Mei")');
  await leftOpen.waitForLoadState("networkidle");
  await page.reload();
  assert.equal((await marks(page))[0], "Mei at work Unlock");
});
