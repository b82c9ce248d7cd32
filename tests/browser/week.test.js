import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, TABLET, addClass, assign, download, go, inspect, marks, serve, visit } from "./app.js";
import { firstOrAll, folder, pdfPages, run, xqsheet } from "./support.js";

const ODD = '<img src=x> "Bo" & =1';
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const progress = (home, name = "3B") => JSON.parse(xqsheet("progress", join(home, `${name}.xqclass`), "--format", "json"));

/** Prints the copies with every Yes ticked, and the first question's No as well. Returns a picture of each page. */
async function fillIn(page, name) {
  await go(page, 'a[href$="/print"]');
  await inspect(page, "copies");
  await page.evaluate(() => {
    for (const copy of document.querySelectorAll(".copy")) {
      const boxes = [...copy.querySelectorAll('.ink > rect[stroke-width="0.4"]')];
      for (const [index, box] of boxes.entries()) {
        const { x, y } = box.getBBox();
        const tick = `<path d="M${x + 1} ${y + 3}l2 2 4-6" stroke="#223" stroke-width="0.6"/>`;
        if (index % 2 === 0 || index === 1) box.insertAdjacentHTML("afterend", tick);
      }
    }
  });
  await page.pdf({ path: join(folder, `${name}.pdf`), preferCSSPageSize: true });
  await go(page, "#bar a");
  run("pdftoppm", "-r", "110", "-jpeg", `${name}.pdf`, `${name}-page`);
  return readdirSync(folder).filter((it) => it.startsWith(`${name}-page`)).map((it) => join(folder, it));
}

/** On a phone, with the report's table scrolled to its far end. */
async function keepsNamesInView(page) {
  const size = page.viewportSize();
  await page.setViewportSize(PHONE.viewport);
  const scrolled = await page.locator(".wide").evaluate((it) => (it.scrollBy(document.dir === "rtl" ? -999 : 999, 0), Math.abs(it.scrollLeft)));
  const { x, width } = await page.locator("tbody th").first().boundingBox();
  await inspect(page, "report-phone");
  assert.ok(scrolled > 0 && x >= 0 && x + width <= 360);
  await page.setViewportSize(size);
}

for (const [locale, device, names] of firstOrAll([
  ["en", { viewport: { width: 1280, height: 860 } }, ["Mei Chen", "Jun", ODD]],
  ["zh-CN", TABLET, ["陈小明", "王芳", "欧阳子轩"]],
  ["ar", { viewport: { width: 1080, height: 810 } }, ["ليلى حسن", "عمر", "يوسف عبد الرحمن"]],
])) {
  test(`a week in ${locale}, from an empty folder to follow-up sheets`, async (t) => {
    const { address, home } = await serve(t);
    const page = await visit(t, address, { ...device, locale });
    assert.doesNotMatch(page.url(), /token/);
    await inspect(page, "welcome");
    await page.fill("[name=names]", names.map((it) => (it === ODD ? "Bo" : it)).join("\n"));
    await page.click("[data-into] .main");
    await page.locator("[name=student]").last().fill(names[2]);
    await inspect(page, "roster");
    assert.deepEqual(readdirSync(home), []);
    await page.fill(".checked [name=name]", "3B");
    await go(page, ".checked .main");
    await inspect(page, "class-empty");
    await go(page, '.top a[href^="/lessons"]');
    await inspect(page, "lessons");

    await go(page, 'a[href^="/lessons/make"]');
    await page.waitForURL(/seed=/);
    await page.locator("[name=seed]").evaluate((it) => (it.value = "7"));
    await page.fill("[name=title]", "Week <1>");
    await page.frameLocator("iframe").getByText("Week <1>").first().waitFor();
    await page.click("#choices summary");
    await page.fill("[name=count]", "12");
    await page.fill("[name=spares]", "1");
    await inspect(page, "make");
    await go(page, "#sheet .main");
    await inspect(page, "week-empty");

    const pictures = await fillIn(page, locale);
    assert.equal(pictures.length, 8);
    if (locale === "en") assert.deepEqual(pdfPages("en.pdf").map((it) => names.findIndex((name) => it.includes(name))), [0, 0, 1, 1, 2, 2, -1, -1]);
    writeFileSync(join(folder, "notes.jpg"), "not a picture");
    // The second pile is dropped while the first is still being read.
    let letFirstGo;
    const held = new Promise((resolve) => (letFirstGo = resolve));
    await page.route("**/photos", (route) => held.then(() => route.continue()), { times: 1 });
    await page.setInputFiles("#scan input", pictures.slice(0, 2));
    await page.setInputFiles("#scan input", [...pictures.slice(6), join(folder, "notes.jpg")]);
    await Promise.all([page.waitForEvent("load"), letFirstGo()]);
    await page.reload();
    assert.match(await page.innerText(".unread"), /notes\.jpg[^]*PDF/);
    await go(page, ".unread button");

    await go(page, '[action$="/shares/photos"] button');
    const phone = await visit(t, await page.innerText(".link"), PHONE);
    await phone.setInputFiles("#chosen", [...pictures.slice(2, 4), join(folder, "notes.jpg")]);
    await phone.locator("#sent .error").waitFor();
    await inspect(phone, "phone");
    await page.locator(".marks li:nth-child(2) .warn").waitFor();
    await page.locator(".marks li:nth-child(2)", { hasText: "1 not marked" }).waitFor();
    await inspect(page, "week-sharing");
    await go(page, '[action$="/stop"] button');

    await page.selectOption("#spares select", { index: 3 });
    await go(page, "#spares button");
    await go(page, "#doubts .main");
    assert.equal(await page.locator(".doubt").count(), 3);
    await inspect(page, "doubts");
    assert.ok(await page.locator(".doubt img").first().evaluate((it) => it.naturalWidth > 100));
    for (let left = 2; left >= 0; left--) {
      await page.locator('[value="yes"]').first().click();
      await page.waitForFunction((count) => document.forms.length === count, left);
    }
    await go(page, "#settled a");
    // Eight of a horse sheet's moves pass, and every answer was Yes.
    assert.deepEqual(await marks(page), names.map((name) => `${name} 8/20`));

    await go(page, ".marks a");
    assert.equal(await page.locator(".keys :checked").count(), 12);
    await inspect(page, "mark");
    await page.locator(".pick:has(:checked)").first().click();
    await go(page, "#save");
    assert.deepEqual(progress(home).students.map((it) => [it.student, it.results[0].score]), names.map((name, at) => [name, at ? 8 : 9]));
    await inspect(page, "week-full");
    for (const result of ["report", "slips", "progress"]) {
      await go(page, `a[href$="/${result}"]`);
      assert.ok((await page.innerText("main")).includes(names[2]));
      await inspect(page, result);
      if (result === "report") await keepsNamesInView(page);
      await page.goBack();
    }
    assert.match(readFileSync(await download(page, 'a[href$="/gradebook"]'), "utf8"), /,9,20/);
    await go(page, '[action$="/follow-up"] button');
    assert.equal((await marks(page)).length, 3);
    await go(page, ".back");
    assert.equal(await page.locator("tbody tr").count(), 2);
    // 25 of 60, rounded as in the report.
    assert.equal(await page.locator("tbody td").last().innerText(), "42%");
    await inspect(page, "class-full");
    await go(page, 'a[href$="/students"]');
    await page.click(".people summary");
    await inspect(page, "students");
    await go(page, ".brand");
    await inspect(page, "classes");
    await go(page, '.top a[href^="/lessons"]');
    await go(page, 'a[href^="/lessons/mix"]');
    await page.locator(".shelf summary").nth(6).click();
    await inspect(page, "mix");
    await page.goto(new URL("/editor?from=horse-leg", address).href);
    await page.locator("#answers b").waitFor();
    await inspect(page, "editor");
  });
}

test("bad input gets a message beside its field, in the teacher's language, and keeps what was typed", async (t) => {
  const page = await visit(t, (await serve(t)).address);
  await page.setInputFiles("[data-into] [name=file]", file("list.csv", "Boys,Girls\nJun,Mei\nBo,Lan\n"));
  await page.click("[data-into] .main");
  await page.getByText("Which column has the names?").waitFor();
  await page.locator("#roster select").first().selectOption("B");
  await page.locator('[name=student][value="Lan"]').waitFor();
  await page.locator("[name=student]").last().fill("mei");
  await page.fill(".checked [name=name]", "3/B");
  await page.click(".checked .main");
  assert.match(await page.innerText(".checked .field + .error"), /Use a dash/);
  assert.equal(await page.inputValue("[aria-invalid]:focus"), "3/B");
  await page.fill(".checked [name=name]", "3B");
  await page.click(".checked .main");
  await page.getByText(/would have ..mei.. twice/).waitFor();
  await inspect(page, "refused");
  for (const [lang, words] of [["zh-Hant", "沒有姓名"], ["vi", "Không có tên"]]) {
    await Promise.all([page.waitForEvent("load"), page.selectOption("#language", lang)]);
    await page.setInputFiles("[data-into] [name=file]", []);
    await page.click("[data-into] .main");
    assert.ok((await page.innerText("#list .error")).includes(words));
  }
});

test("students keep their history through a rename, a leave, a crash and a backup, until they are erased", async (t) => {
  const first = await serve(t);
  let page = await visit(t, first.address);
  await addClass(page, "3B", ["Mei", "Zebedee"]);
  await assign(page, "horse-leg", async () => {
    await page.check('[name=count][value="0"]');
    await page.click("#choices summary");
    await page.fill("[name=spares]", "1");
  });
  await go(page, '#by-eye');
  await page.locator(".pick").first().click();
  await go(page, "[name=next]");
  await go(page, "#save");
  assert.deepEqual(await marks(page), ["Mei 14/15", "Zebedee 15/15"]);
  const week = new URL(page.url());
  await first.kill();
  await page.click('[action$="/follow-up"] button');
  assert.match(await page.innerText(".error"), /not running/);

  const { address, home } = await serve(t, first.home);
  page = await visit(t, address);
  await go(page, ".tile");
  const backup = await download(page, 'a[href$="/backup"]');
  await go(page, 'a[href$="/students"]');
  const change = async (name, button, work) => {
    const card = `.people li:has(summary:has-text("${name}"))`;
    await page.click(`${card} summary`);
    await work?.(card);
    await go(page, `${card} button:text-is("${button}")`);
  };
  await change("Mei", "Rename", (card) => page.fill(`${card} [name=student]`, "Mei Chen"));
  await change("Mei", "Has left");
  await change("Zebedee", "Erase for good");
  assert.match(page.asked, /Erase .Zebedee/);
  await page.click("#add summary");
  await page.fill("[name=names]", "Lan");
  await page.click("[data-into] .main");
  await go(page, ".checked .main");
  assert.deepEqual(progress(home).students.map((it) => [it.student, it.results.map((it) => it.score)]), [["Mei Chen", [14]], ["Lan", []]]);
  assert.ok(!readFileSync(join(home, "3B.xqclass")).includes("Zebedee"));

  await page.goto(new URL(week.pathname + week.search, address).href);
  await page.click("#spares summary");
  await page.locator("#spares select").first().selectOption({ label: "Lan" });
  await go(page, "#spares button");
  await page.click("#table summary");
  assert.match(await download(page, '#table a'), /\.xlsx$/);
  await page.setInputFiles("#table [name=file]", file("marks.csv", "student,wrong\nLan,2 99\n"));
  await page.click("#table .main");
  assert.match(await page.innerText("#table .error"), /Row 2, column B.*99.*not a question/);
  await page.setInputFiles("#table [name=file]", file("marks.csv", "student,wrong\nLan,2 3\n"));
  await go(page, "#table .main");
  assert.deepEqual(await marks(page), ["Mei Chen 14/15", "Lan 13/15"]);

  await go(page, ".brand");
  await page.click("#restore summary");
  await page.setInputFiles("#restore [name=file]", backup);
  await page.click("#restore .main");
  assert.match(await page.innerText("#restore .error"), /name is in use/);
  await page.fill("#restore [name=name]", "Before");
  await go(page, "#restore .main");
  assert.deepEqual(progress(home, "Before").students.map((it) => it.student), ["Mei", "Zebedee"]);
});

test("a test is put together from two lessons, kept as a worksheet, and printed with its key", async (t) => {
  const { address, home } = await serve(t);
  const page = await visit(t, address);
  await go(page, '.top a[href^="/lessons"]');
  await go(page, 'a[href^="/lessons/mix"]');
  for (const pick of ["horse-leg/2", "cannon/3"]) {
    await page.click(`.shelf:has([value="${pick}"]) summary`);
    await page.check(`[value="${pick}"]`);
  }
  await page.fill("[name=title]", "Quiz");
  await go(page, '[formaction="/lessons/save"]');
  assert.match(xqsheet("verify", "--strict", join(home, "Quiz.yaml")), /0 wrong/);
  assert.equal(JSON.parse(xqsheet("check", join(home, "Quiz.yaml"), "--format", "json")).exercises.length, 2);
  await page.waitForURL(/seed=/);
  await go(page, "#print-key");
  assert.match(await page.title(), /Quiz · Answer key/);
});

test("children work on a shared sheet, through a dropped connection, and the teacher can undo a hand-in", async (t) => {
  const { address, home } = await serve(t);
  writeFileSync(join(home, "two.yaml"), 'exercises:\n- {pieces: "e4 rH, e5 bS", proposals: [e4-f6], ask: [result], title: One}\n- {pieces: "a0 rH", route: {from: a0, to: c4}, title: Two}\n');
  const page = await visit(t, address);
  await addClass(page, "3B", ["Mei", "Jun"]);
  await go(page, '.top a[href^="/lessons"]');
  await go(page, 'a[href$="from=two.yaml"]');
  await page.click("#choices summary");
  await page.fill("[name=variants]", "1");
  await go(page, "#sheet .main");
  await go(page, '[action$="/shares/practice"] button');
  const link = await page.innerText(".link");
  const [mei, other] = [await visit(t, link, PHONE), await visit(t, link, PHONE)];
  await inspect(mei, "names");
  await go(mei, 'button:has-text("Mei")');
  await inspect(mei, "shared");
  assert.doesNotMatch(await mei.content(), /blocks the leg|shortest way/);
  await other.click('button:has-text("Mei")');
  assert.match(await other.innerText("form .error"), /taken/);

  const check = async (answer) => {
    await mei.tap(`#controls [value="${answer}"]`);
    await mei.tap("#go");
  };
  await mei.context().setOffline(true);
  await check("pass");
  await mei.getByText("Not sent yet").waitFor();
  await mei.context().setOffline(false);
  await mei.getByText("Not yet").waitFor();
  await mei.reload();
  await check("fail");
  await mei.getByText("Right this time").waitFor();
  await mei.tap("#go");
  await check("2");
  await mei.getByText("Right!").waitFor();
  await mei.tap("#go");
  await go(mei, "#save");
  assert.match(await mei.innerText("main"), /Thank you/);
  await page.getByText("handed in").waitFor();
  assert.deepEqual(progress(home).students.map((it) => it.results.map((it) => it.score)), [[1], []]);

  await go(page, ".marks a");
  await go(page, '[formaction$="/undo"]');
  assert.deepEqual(await marks(page), ["Mei Not marked yet", "Jun Not marked yet"]);
  await go(other, 'button:has-text("Mei")');
  assert.equal(await other.innerText("#feedback"), "");
});
