// The second time: after Back, with a double tap, and with the network gone.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, addClass, agree, assign, go, inspect, marks, plain, serve, visit } from "./app.js";
import { firstOrAll } from "./support.js";

const THREE = `exercises:\n${'- {pieces: "e4 rH, e5 bS", proposals: [e4-f6]}\n'.repeat(3)}`;

async function classWith(t, lesson, device) {
  const app = await serve(t);
  writeFileSync(join(app.home, "three.yaml"), THREE);
  const page = await visit(t, app.address, device);
  await addClass(page, "3B", ["Mei", "Jun", "Lan"]);
  await assign(page, lesson);
  return { ...app, page };
}

async function meiOnAPhone(t) {
  const app = await classWith(t, "three.yaml");
  await go(app.page, '[action$="/shares/practice"] button');
  const mei = await visit(t, await app.page.innerText(".link"), PHONE);
  await go(mei, 'button:has-text("Mei")');
  return { ...app, mei };
}

async function check(child, result) {
  await child.tap(`#controls [value=${result}]`);
  await child.tap("#go");
  await child.locator("#go:not([aria-disabled])").waitFor();
}

test("Back keeps the boards, a printout leads to its own key, and Enter assigns nothing", async (t) => {
  const { page } = await classWith(t, "horse");
  await go(page, '.top a[href^="/lessons"]');
  await go(page, 'a[href^="/lessons/make"]');
  await page.waitForURL(/seed=/);
  await page.fill("[name=title]", "Mine");
  await page.keyboard.press("Enter");
  const code = async () => (await page.innerText("body")).match(/\b[A-Z]{5}\b/)[0];
  await go(page, "#print-one");
  const printed = await code();
  await go(page, "#other");
  assert.deepEqual([await code(), await page.title()], [printed, "Mine · Answer key"]);
  await page.goBack();
  await page.goBack();
  await page.locator("#print-key[href]").waitFor();
  assert.equal(await page.inputValue("[name=title]"), "Mine");
  await go(page, "#print-key");
  assert.equal(await code(), printed);
  await page.goto(new URL("/classes/3B", page.url()).href);
  assert.equal(await page.locator("tbody tr").count(), 1);
});

test("making copies again after Back asks first", async (t) => {
  const { page } = await classWith(t, "horse");
  await page.goBack();
  assert.match(await agree(page, "#sheet .main"), /already.*Make another/);
});

for (const gap of firstOrAll([300, 60, 450])) {
  test(`two taps on Save, ${gap} ms apart, save one child and name them`, async (t) => {
    const { page } = await classWith(t, "three.yaml");
    await go(page, "#by-eye");
    await page.locator("[name=next].main").hover();
    const { x, y } = await page.locator("[name=next].main").boundingBox();
    await page.mouse.click(x + 9, y + 9);
    await page.waitForTimeout(gap);
    await page.mouse.click(x + 9, y + 9);
    await page.locator("h1", { hasText: "Jun" }).waitFor();
    assert.match(plain(await page.innerText("#flash p")), /Saved for Mei: 3\/3/);
    await go(page, ".back");
    assert.deepEqual(await marks(page), ["Mei 3/3", "Jun Not marked yet", "Lan Not marked yet"]);
  });
}

test("names typed after the check are checked too, and a row can be unticked", async (t) => {
  const page = await visit(t, (await serve(t)).address);
  await page.fill("[name=names]", "1. Mei\n2. Jun");
  await page.click("#check");
  await page.locator("[name=student]").first().waitFor();
  await page.fill("[name=names]", "1. Mei\n2. Jun\n3. Lan\n4. Omar\n5. Left in October");
  assert.equal(await page.isVisible(".checked .main"), false);
  await page.click("#check");
  await page.getByLabel("Student 5").uncheck();
  await page.fill(".checked [name=name]", "3B");
  await go(page, ".checked .main");
  await go(page, 'a[href$="/students"]');
  assert.deepEqual((await page.locator(".people summary").allInnerTexts()).map(plain), ["Mei", "Jun", "Lan", "Omar"]);
});

test("a table shows whose marks it would change, and can be undone", async (t) => {
  const { page } = await classWith(t, "three.yaml");
  const paste = async (rows) => {
    await page.click("#table summary");
    await page.fill("#table [name=rows]", `student,wrong\n${rows}`);
  };
  await paste("Mei,none");
  await go(page, "#table .main");
  await paste("Mei,1 2\nJun,none");
  assert.match(await agree(page, "#table .main"), /“Mei”: from 3\/3 to 1\/3/);
  await page.click("#uploads summary");
  await inspect(page, "uploads");
  await go(page, ".upload button");
  assert.deepEqual(await marks(page), ["Mei 3/3", "Jun Not marked yet", "Lan Not marked yet"]);
});

test("at 768 px the Arabic print page shows Back whole", async (t) => {
  const { page } = await classWith(t, "horse", { viewport: { width: 768, height: 1024 }, locale: "ar" });
  await go(page, 'a[href$="/print"]');
  const { x, width } = await page.locator("#bar a").first().boundingBox();
  assert.ok(x >= 0 && x + width <= 768, `${x} ${width}`);
});

test("answers given offline wait in order, and all arrive before the hand-in", async (t) => {
  const { page, mei } = await meiOnAPhone(t);
  await mei.context().setOffline(true);
  for (const result of ["fail", "pass"]) {
    await check(mei, result);
    assert.match(await mei.innerText("#feedback"), /Not sent yet/);
    await mei.tap("#go");
  }
  await inspect(mei, "offline");
  await mei.tap("nav button:last-child");
  await mei.tap("#save");
  assert.match(mei.asked, /1/);
  assert.doesNotMatch(await mei.innerText("body"), /Thank you/);
  await mei.context().setOffline(false);
  await mei.getByText("Thank you").waitFor();
  await page.reload();
  assert.match((await marks(page))[0], /handed in.*1\/3/);
});

test("a try whose reply is lost counts once, through a reload", async (t) => {
  const { mei } = await meiOnAPhone(t);
  await mei.route("**/try", async (route) => {
    await route.fetch();
    await route.abort();
  });
  await check(mei, "pass");
  await mei.unrouteAll({ behavior: "ignoreErrors" });
  await mei.reload();
  await mei.getByText("Not yet").waitFor();
  await check(mei, "fail");
  assert.match(await mei.innerText("#feedback"), /Right this time/);
});

test("an answer given while the app is down arrives once the share is resumed", async (t) => {
  const { page, mei, kill, home } = await meiOnAPhone(t);
  const week = new URL(page.url()).pathname;
  await kill();
  await check(mei, "fail");
  const again = await visit(t, (await serve(t, home)).address);
  await again.goto(new URL(week, again.url()).href);
  await go(again, '[action$="/shares/practice"] button');
  await mei.getByText("Right!").waitFor();
  await again.reload();
  assert.match((await marks(again))[0], /1 right, 2 not done/);
});

test("Back after another child's turn leads to the names, where the last child can go on", async (t) => {
  const { mei } = await meiOnAPhone(t);
  const own = mei.url();
  await check(mei, "fail");
  await mei.tap("nav button:last-child");
  await go(mei, "#next-child");
  await mei.goto(own);
  assert.equal(await mei.locator("#question").count(), 0);
  await go(mei, 'button:has-text("Mei")');
  assert.equal(mei.url(), own);
});
