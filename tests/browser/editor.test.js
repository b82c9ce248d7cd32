import assert from "node:assert/strict";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { TABLET, go, inspect, serve, visit } from "./app.js";
import { course, xqsheet } from "./support.js";

async function openEditor(t, { file, text, device } = {}) {
  const { address, home } = await serve(t);
  if (file) (text ? writeFileSync(join(home, file), text) : copyFileSync(join(course, file), join(home, file)));
  const page = await visit(t, address, device);
  await page.goto(new URL(file ? `/editor?from=${file}` : "/editor", address).href);
  await page.locator("#picture svg").waitFor();
  return { page, home, saved: (name = file) => readFileSync(join(home, name), "utf8") };
}

const at = (name) => `#board [value="${name}"]`;
const shows = (page, text) => page.locator("#answers", { hasText: text }).waitFor();

async function tapAll(page, words) {
  for (const word of words.split(" ")) await page.click(/^[a-i]\d$/.test(word) ? at(word) : `#tools [value="${word}"]`);
}

test("pieces are placed, dragged and asked about, the answer follows, and undo takes each step back", async (t) => {
  const { page, home, saved } = await openEditor(t);
  await inspect(page, "editor-empty");
  await tapAll(page, "rH e4 bS e5 ask e4 f6");
  await shows(page, "The black soldier on e5 blocks the leg");
  await tapAll(page, "place");
  await page.dragAndDrop(at("e5"), at("f6"));
  await shows(page, "captures the black soldier on f6");
  await page.click("#undo");
  await shows(page, "blocks the leg");
  await page.keyboard.press("Control+y");
  await shows(page, "captures");
  await page.reload();
  await shows(page, "captures");

  await page.click("#add");
  await page.fill("[name=fen]", "9/9/9/9");
  await page.keyboard.press("Enter");
  assert.match(await page.innerText("#place .error"), /ten ranks.*4/);
  await page.fill("[name=fen]", "9/9/9/9/9/9/9/9/9/N8 w");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "red horse on a0" }).waitFor();
  await page.fill("#file [name=name]", "我的 sheet");
  await page.click("#save");
  assert.match(await page.innerText("#file .error"), /Board .?2.*no question/);
  await tapAll(page, "ask a0");
  await page.locator(".board-points button").nth(3).click();
  await shows(page, "off the edge");
  await inspect(page, "editor-asking");
  await go(page, "#save");
  assert.match(saved("我的 sheet.yaml"), /\{move: e4-f6, expect: capture[^]*\{from: a0, by: \[-1, 2\], expect: off-board/);
  assert.match(xqsheet("verify", "--strict", join(home, "我的 sheet.yaml")), /2 questions/);
});

test("every kind of question is chosen by pointing, on a tablet", async (t) => {
  const { page, saved } = await openEditor(t, { device: TABLET });
  for (const word of ['#tools [value="rH"]', at("c2"), '#tools [value="bS"]', at("d4"), '#tools [value="rR"]', at("c0"), '[value="ask"]']) await page.tap(word);
  const kinds = [
    ["destinations", "c2", "destinations: {from: c2, expect: [a1, a3, b0, b4, d0, d4, e1, e3]"],
    ["attackers", "d4", "attackers: {of: d4, expect: [c2]"],
    ["protectors", "c2", "protectors: {of: c2, expect: [c0]"],
    ["captures", "c0", "captures: {by: red, expect: [d4]"],
    ["block", "c2 b4", "block: {move: c2-b4, expect: [c3]"],
    ["route", "c0 a1", "route: {from: c0, to: a1, expect: 2"],
    ["read", "c2 b4", "read: {move: H7+8, expect: [b4]"],
    // The last question's points carry over, so b4 is a star until it is tapped.
    ["tour", "c0 a0 a5 b4", "tour: {from: c0, stars: [a0, a5], expect: 2"],
    ["piece", "d4", "find: {piece: black soldier, expect: [d4]"],
    ["home", "c2", "find: {home: red horse, expect: [b0, h0]"],
    ["palace", "e8", "find: {palace: black, expect: [d7"],
  ];
  for (const [index, [kind, points]] of kinds.entries()) {
    if (index > 0) await page.tap("#copy");
    await page.locator("#exercises button").nth(index).waitFor();
    await page.selectOption("[name=kind]", kind);
    for (const point of points.split(" ")) await page.tap(at(point));
  }
  await page.fill("#file [name=name]", "kinds");
  await go(page, "#save");
  for (const [, , line] of kinds) assert.ok(saved("kinds.yaml").includes(line), `${line} in ${saved("kinds.yaml")}`);
});

test("the keyboard alone places, moves and removes a piece, and asks", async (t) => {
  const { page } = await openEditor(t);
  const press = async (selector, keys) => {
    await page.focus(selector);
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press('[value="rR"]', "Space");
  await press(at("e4"), "Enter ArrowLeft Enter Delete");
  await press('[value="move"]', "Space");
  await press(at("e4"), "Enter ArrowUp Enter");
  await press('[value="place"]', "ArrowRight");
  await press(at("e5"), "Enter ArrowLeft ArrowLeft Enter");
  await shows(page, "Nothing is in the way, and c5 is free");
  assert.equal(await page.getByRole("button", { name: /chariot on/ }).count(), 1);
});

test("a file is saved with every field, and never over comments or an outside change unasked", async (t) => {
  const text = `# Mine
lang: zh-Hant
student: "no"
student_id: "007"
layout: record
paper: letter
piece_set: letters
notation: wxf
black_and_white: true
seed: 18446744073709551615
generator: 1
title: {en: "null", ar: ساق}
sources: ["a: b"]
example: {find: {palace: red}}
exercises:
  - {id: "x y", pieces: "a0 rE, c3 rS", any_placement: true, side: red, after: [c3-c4], ask: [via], lesson: "😀 \\u2028", explanation: "a\\n\\nb", proposals: [{move: a0-c2, via: b1, slot: mine}]}
  - {pieces: "h0 rH", read: {move: 马二进三}, question: "1.0"}
`;
  const { page, home, saved } = await openEditor(t, { file: "all.yaml", text });
  const record = (name) => xqsheet("check", join(home, name), "--format", "json").replaceAll(name, "");
  await page.fill("#file [name=name]", "copy");
  await go(page, "#save");
  assert.equal(page.asked, undefined);
  assert.equal(record("copy.yaml"), record("all.yaml"));
  for (const part of ['student: "no"', '"007"', "letters", "18446744073709551615", 'en: "null"', "ساق", '"a: b"', "any_placement", "via: b1, slot: mine", "😀", '"a\\n\\nb"', '"1.0"']) assert.ok(saved("copy.yaml").includes(part), part);

  await page.goto(page.url().replace("copy", "all"));
  await page.click("#texts summary");
  await page.fill('[data-owner="sheet"][data-key="title"]', "Legs");
  writeFileSync(join(home, "all.yaml"), `${text}# Theirs\n`);
  await page.click("#save");
  assert.match(await page.innerText("#file .question"), /changed somewhere else/);
  assert.match(page.asked, /comments/);
  assert.match(saved(), /# Theirs/);
  await go(page, ".agree");
  assert.match(saved(), /en: "Legs"\n {2}ar: "ساق"/);
});

test("an emptied rule is gone in every language, and words that may no longer fit are asked about", async (t) => {
  const { page, saved } = await openEditor(t, { file: "horse-leg.yaml" });
  await page.click("#texts summary");
  await page.fill('[data-owner="sheet"][data-key="intro"]', "");
  await page.locator('#exercises bdi:text-is("2")').click();
  await shows(page, "blocks the leg");
  await tapAll(page, "remove e5");
  await page.click("#save");
  assert.match(await page.innerText("#review"), /Your own piece/i);
  await inspect(page, "editor-review");
  await page.click("#drop-words");
  await page.locator("#review").waitFor({ state: "hidden" });
  await go(page, "#save");
  assert.doesNotMatch(saved(), /^intro|Your own piece blocks the leg too/m);
});
