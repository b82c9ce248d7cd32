// Games on two phones and on one, through a reload, dropped Wi-Fi and a restart of the app.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, addClass, download, go, inspect, plain, serve, visit } from "./app.js";
import { firstOrAll, xqsheet } from "./support.js";

const point = (name) => `#board [value=${name}]`;
const said = async (page) => plain(await page.innerText("#said"));

/** The moves of a game that the computer plays against itself. */
function movesOf(game, red, black) {
  const report = xqsheet("play", "--game", game, "--red", red, "--black", black, "--seed", "2", "--format", "json");
  return JSON.parse(report).games[0];
}

async function pairedClass(t, game, { lang = "en", choose } = {}) {
  const app = await serve(t);
  const page = await visit(t, app.address, { locale: lang, viewport: { width: 1280, height: 860 } });
  await addClass(page, "3B", ["Mei", "Jun"]);
  await go(page, 'main a[href$="/games"]');
  await page.selectOption("#pairing [name=name]", game);
  await choose?.(page);
  await go(page, "#pairing .main");
  await go(page, '[action$="/shares/games"] button');
  const link = await page.innerText(".link");
  const phoneOf = async (name) => {
    const phone = await visit(t, link, { ...PHONE, locale: lang });
    await go(phone, `button:has-text("${name}")`);
    await phone.locator("#near b").waitFor();
    return phone;
  };
  return { ...app, page, phoneOf };
}

async function redAndBlack(phoneOf) {
  const phones = [await phoneOf("Mei"), await phoneOf("Jun")];
  return (await phones[0].locator("#near.red").count()) ? phones : phones.reverse();
}

async function tapMove(phone, { from, to }) {
  await phone.tap(`${point(from)}.movable`);
  await phone.tap(point(to));
}

const arrived = (phone, { to }) => phone.locator(`${point(to)}.last svg`).waitFor();

test("two phones play a whole game through a reload, dropped Wi-Fi and a restart", async (t) => {
  const { phoneOf, page, kill, home } = await pairedClass(t, "real-game");
  const phones = await redAndBlack(phoneOf);
  const [red, black] = phones;
  const height = async (phone, name) => (await phone.locator(point(name)).boundingBox()).y;
  assert.ok((await height(red, "e0")) > (await height(red, "e9")) && (await height(black, "e9")) > (await height(black, "e0")));

  await tapMove(red, { from: "b0", to: "d1" });
  await red.locator(`${point("c0")}.lit`).waitFor();
  assert.match(await said(red), /elephant on c0 blocks the leg/);
  await inspect(red, "play-refused");

  const { moves, ending } = movesOf("real-game", "2", "random");
  assert.equal(ending, "checkmate");
  let teacher = page;
  for (const [count, move] of moves.entries()) {
    const [mover, other] = [phones[count % 2], phones[1 - (count % 2)]];
    await mover.locator(`${point(move.from)}.movable`).waitFor();
    if (count === 2) await mover.reload();
    if (count === 3) await mover.context().setOffline(true);
    if (count === 4) await kill();
    await tapMove(mover, move);
    if (count === 3 || count === 4) await mover.locator("#lost").waitFor();
    if (count === 3) await mover.context().setOffline(false);
    if (count === 4) {
      teacher = await visit(t, (await serve(t, home)).address);
      await teacher.goto(new URL("/classes/3B/games", teacher.url()).href);
      await go(teacher, '[action$="/shares/games"] button');
    }
    await arrived(other, move);
  }
  await black.locator("#again").waitFor();
  assert.equal(await said(black), "Checkmate. Red wins.");
  await inspect(black, "play-over");
  await teacher.reload();
  await inspect(teacher, "games");
  const saved = JSON.parse(xqsheet("replay", await download(teacher, 'a[href$="/pgn"]'), "--format", "json"));
  assert.deepEqual(saved.games[0].moves, moves);

  await go(black, "#again button");
  await red.locator("#near.black").waitFor();
});

for (const [lang, game] of firstOrAll([
  ["ar", "soldier-race"],
  ["zh-Hans", "chariot-stars"],
  ["en", "cannon-duel"],
])) {
  test(`two children share a phone for ${game}, in ${lang}`, async (t) => {
    const choose = (page) => page.locator("[name=shares_device]").check({ force: true });
    const phone = await (await pairedClass(t, game, { lang, choose })).phoneOf("Mei");
    await phone.emulateMedia({ reducedMotion: "reduce" });
    const left = async (name) => (await phone.locator(point(name)).boundingBox()).x;
    assert.equal(await phone.getAttribute("html", "lang"), lang);
    assert.ok((await left("a0")) < (await left("i0")));
    for (const [count, move] of movesOf(game, "2", "1").moves.entries()) {
      await phone.locator(`#near.${count % 2 ? "black" : "red"}`).waitFor();
      if (count === 6) await inspect(phone, "play");
      await tapMove(phone, move);
    }
    await phone.locator("#again").waitFor();
    await inspect(phone, "play-over");
  });
}

test("a child plays the computer by keyboard, and the teacher takes the move back", async (t) => {
  const choose = (page) => page.selectOption("#pairing [name=strength]", "1");
  const { page, phoneOf } = await pairedClass(t, "cannon-duel", { choose });
  const mei = await phoneOf("Mei");
  await mei.focus(point("e4"));
  for (const key of ["ArrowDown", "Enter", "ArrowUp", "Enter"]) await mei.keyboard.press(key);
  await mei.locator('#game[data-revision="2"]').waitFor();
  await page.reload();
  await go(page, '[action$="/take-back"] button');
  await mei.locator(`${point("e3")}.movable`).waitFor();
});

test("the referee is set up by hand, and says why a move is not allowed", async (t) => {
  const page = await visit(t, (await serve(t)).address, PHONE);
  await go(page, 'a[href^="/referee"]');
  await page.locator("[name=turn][value=black]").check({ force: true });
  await page.locator("[name=piece][value=rR]").check({ force: true });
  await page.tap(point("a9"));
  await page.locator("#said", { hasText: "Ways out" }).waitFor();
  await page.tap(point("b8"));
  await page.locator("#said", { hasText: "Checkmate" }).waitFor();
  await inspect(page, "referee");
  await page.locator("[name=step][value=try]").check({ force: true });
  await tapMove(page, { from: "e9", to: "e8" });
  await page.locator("#said", { hasText: "red chariot on b8 could capture" }).waitFor();
});
