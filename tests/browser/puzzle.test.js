// Puzzles and the one board: on a phone, on the big screen, on paper and in the app.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { PHONE, addClass, browser, go, inspect, plain, serve, visit } from "./app.js";
import { folder, run, xqsheet } from "./support.js";

const TWO = "b6 rH, b8 rR, d0 rG, e9 bG, f9 bA";
writeFileSync(
  join(folder, "puzzles.yaml"),
  `exercises:
  - {pieces: "${TWO}", solve: {mate_in: 2}}
  - {pieces: "d9 bG, a5 rR, e0 rG, i4 bS", mates: {by: red}}
  - {pieces: "e0 rG, f9 bG, e5 bR", attackers: {of: e0}}
  - {pieces: "e4 rH, e5 rS", proposals: [e4-f6]}
  - {pieces: "d9 bG, a5 rR, b3 rR, e0 rG, i4 bS", solve: {mate_in: 1, checks_only: true}}
`,
);
const { line } = JSON.parse(xqsheet("check", "puzzles.yaml", "--format", "json")).exercises[0].solve;

async function open(t, file, device) {
  xqsheet("render", "puzzles.yaml", "--format", "practice,screen");
  const context = await browser.newContext({ ...device, offline: true });
  const page = await context.newPage();
  page.setDefaultTimeout(10_000);
  page.on("pageerror", (error) => assert.fail(error));
  t.after(() => context.close());
  await page.goto(pathToFileURL(join(folder, file)).href);
  return page;
}

const point = (page, name) => page.locator(`.board-points [value=${name}]`);
const shows = (page, selector, text) => page.locator(selector).filter({ hasText: text }).waitFor();

async function move(page, step) {
  for (const name of step.split("-")) await point(page, name).tap();
}

async function playToTheEnd(page) {
  await move(page, "b8-b9");
  await shows(page, "#explored", "you cannot win in time");
  assert.match(await page.innerText("#feedback"), /Try again/);
  await point(page, line[0].slice(0, 2)).dragTo(point(page, line[0].slice(3)));
  await shows(page, "#explored", "find the next move");
  assert.match(await page.innerText("#feedback"), /play on/);
  assert.doesNotMatch(await page.innerText("#feedback"), new RegExp(line[2]));
  assert.ok(await page.isHidden("#go"));
  for (const name of line[2].split("-")) await point(page, name).press("Enter");
  await shows(page, "#explored", "Checkmate");
  await shows(page, "#feedback.right", line[2]);
}

test("on a phone a puzzle is played to its end, and a wrong move gets its refutation", async (t) => {
  const page = await open(t, "out/practice/puzzles.html", PHONE);
  await move(page, "b6-b7");
  await shows(page, "#explored", "A horse goes");
  await inspect(page, "puzzle");
  await playToTheEnd(page);
  assert.match(await page.innerText("#feedback"), /^Right this time/);

  await page.tap("nav button:nth-child(5)");
  await move(page, "a5-a6");
  await shows(page, "#explored", "must give check");
  await move(page, "b3-d3");
  await shows(page, "#feedback", "Right!");
});

test("a mate is answered by moving, and a point's reason is seen beside the answer's marks", async (t) => {
  const page = await open(t, "out/practice/puzzles.html", PHONE);
  await page.tap("nav button:nth-child(2)");
  await move(page, "a5-d5");
  await page.tap("#go");
  await shows(page, "#feedback", "Right!");
  const marks = await page.locator("#picture path").count();
  await page.mouse.wheel(0, 600);
  await point(page, "a9").tap();
  const [board, said] = await Promise.all(["#board", "#explored"].map((it) => page.locator(it).boundingBox()));
  assert.ok(said.y >= board.y + board.height - 1 && said.y + said.height <= 740);
  assert.equal(await page.locator("#picture path").count(), marks + 1);
});

test("on the screen a verdict goes with its move, check is judged, and the ways out can be tried", async (t) => {
  const page = await open(t, "out/teacher/puzzles-screen.html", { viewport: { width: 1024, height: 768 }, hasTouch: true });
  await page.tap("#next");
  assert.doesNotMatch(await page.innerText("#question"), /Circle/);
  await move(page, "a5-d5");
  await page.locator(".board-points [value=d9].movable").waitFor();
  await move(page, "d9-e9");
  await shows(page, "#said", "generals would face");
  await page.tap("#reveal");
  assert.match(await page.innerText("#said"), /checkmate with a5-d5/);

  await page.tap("#next");
  await move(page, "e0-e1");
  await shows(page, "#said", "would be in check");

  await page.tap("#next");
  await move(page, "e4-e5");
  await shows(page, "#said", "A horse goes");
  await move(page, "e4-g5");
  await shows(page, "#said", "It can go there");
  await page.locator("#marks:not([hidden])").waitFor();
  assert.equal(await page.innerText("#said"), "");
});

test("on paper, two circles are a move, and any other number of them is asked about", async () => {
  const exercise = `- {pieces: "${TWO}", solve: {mate_in: 2}}\n`;
  writeFileSync(join(folder, "paper.yaml"), `layout: grid\nexercises:\n${exercise.repeat(2)}- {pieces: "${TWO}", solve: {}}\n${exercise.repeat(2)}`);
  xqsheet("render", "paper.yaml", "--format", "pdf,boxes");
  run("pdftoppm", "-r", "152.4", "-png", "-singlefile", "out/student/paper.pdf", "paper");
  const [{ boxes }] = JSON.parse(readFileSync(join(folder, "out/teacher/paper-boxes.json"))).pages;
  const circled = { 1: line[0].split("-"), 2: ["b8", "h8"], 4: ["b8"] };
  const rings = boxes.filter((it) => circled[it.label]?.includes(it.choice));
  const ring = ({ x, y, w }) => `<circle cx="${x + w / 2}" cy="${y + w / 2}" r="${0.6 * w}" fill="none" stroke="#333" stroke-width="0.45"/>`;
  const picture = `<image width="210" height="297" href="data:image/png;base64,${readFileSync(join(folder, "paper.png"), "base64")}"/>`;
  const page = await browser.newPage({ viewport: { width: 1260, height: 1782 } });
  await page.setContent(`<body style="margin:0"><svg viewBox="0 0 210 297">${picture}${rings.map(ring).join("")}</svg>`);
  await page.screenshot({ path: join(folder, "marked.png") });
  await page.close();
  xqsheet("scan", "paper.yaml", "marked.png", "--out", "paper.csv");
  assert.match(readFileSync(join(folder, "paper.csv"), "utf8"), new RegExp(`,${line[0]},b8-h8,\\?,\\s*$`));
});

test("a coach pastes a list, gives it out, and a child plays it on a phone that holds no answer", async (t) => {
  const app = await serve(t);
  const teacher = await visit(t, app.address);
  await addClass(teacher, "3B", ["Mei"]);
  await teacher.goto(new URL("/puzzles?class=3B", teacher.url()).href);
  await inspect(teacher, "own-puzzles");
  await teacher.fill("[name=pasted]", "Mate in 3|4ka3/1R7/9/1N7/9/9/9/9/9/3K5 w\n4k4/9/9/9/9/9/9/9/9/4K4 w");
  await go(teacher, "text=Make a sheet");
  assert.match(plain(await teacher.innerText("body")), /stated length was wrong in these puzzles: 1/);
  await teacher.waitForURL(/seed=/);
  await go(teacher, "#sheet .main");
  await go(teacher, '[action$="/shares/practice"] button');
  const child = await visit(t, await teacher.innerText(".link"), PHONE);
  await go(child, 'button:has-text("Mei")');
  assert.doesNotMatch(await child.content(), new RegExp(`${line[0]}|"go-on","way"`));
  await playToTheEnd(child);
});
