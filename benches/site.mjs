// Times the built site in Chromium with the CPU slowed four times. benches/run site starts it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { PHONE, visit } from "../tests/browser/app.js";
import { builtSite, hostSite } from "../tests/browser/host.js";
import { folder, xqsheet } from "../tests/browser/support.js";

const SLOWED = 4;
const RUNS = 7;

/**
 * Chromium slows only the page's own thread, so the engine's share is multiplied here.
 * @param {import("playwright-core").Page} page @param {number} began By the page's clock.
 */
function since(page, began) {
  return page.evaluate(
    ([began, slowed]) => {
      const engine = performance.getEntriesByName("engine").filter((it) => it.startTime >= began);
      return window.shownAt - began + (slowed - 1) * engine.reduce((sum, it) => sum + it.duration, 0);
    },
    [began, SLOWED],
  );
}

/** @param {string} name @param {(run: number) => Promise<number>} once */
async function report(name, once) {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await once(run));
  times.sort((a, b) => a - b);
  console.log(`${name.padEnd(50)} median ${times[RUNS >> 1].toFixed(0)} ms, slowest ${times[RUNS - 1].toFixed(0)} ms`);
}

/** From pressing `press` until `watched` changes or, if it is a frame, loads. */
async function pressed(page, press, watched) {
  const began = await page.evaluate(
    ([press, watched]) =>
      new Promise((resolve) => {
        const began = performance.now();
        const done = () => resolve(((window.shownAt = performance.now()), began));
        const target = document.querySelector(watched);
        if (target.localName === "iframe") target.addEventListener("load", done, { once: true });
        else new MutationObserver(done).observe(target, { childList: true });
        document.querySelector(press).click();
      }),
    [press, watched],
  );
  return since(page, began);
}

test("the site's figures", async (t) => {
  console.log(`The engine, gzipped: ${gzipSync(readFileSync(join(builtSite, "engine.wasm"))).length} bytes`);
  const { address } = await hostSite(t);
  const page = await visit(t, address, PHONE);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const session = await page.context().newCDPSession(page);
  await page.addInitScript(() => document.addEventListener("load", () => (window.shownAt = performance.now()), true));
  const open = async (link) => {
    await page.goto(`${address}offline.js`);
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWED });
    await page.goto(link);
  };

  await report("From a printed link to a board that answers", async (seed) => {
    xqsheet("generate", "--piece", "all", "--kind", "all", "--count", "6", "--seed", `${seed}`, "--out", `${seed}.yaml`);
    const sheet = xqsheet("render", `${seed}.yaml`, "--site", address, "--format", "md").split("\n").find((it) => it.endsWith(".md"));
    await open(address + readFileSync(join(folder, sheet), "utf8").match(/#1\w+/)[0]);
    await page.frameLocator("#framed").locator("#go").waitFor();
    return since(page, 0);
  });

  await open(`${address}#/check`);
  await report("A move's verdict", async () => {
    await page.locator(".board-points [value=e4]").click();
    const time = await pressed(page, ".board-points [value=g5]", "#said");
    await page.waitForTimeout(1500);
    await page.keyboard.press("Escape");
    return time;
  });

  await open(`${address}#/make`);
  await page.check("[name=from][value=new]", { force: true });
  await report("Six new boards, and then their key", async () => {
    await page.check("[name=shown][value=sheet]", { force: true });
    await page.locator("#print:enabled").waitFor();
    const sheet = await pressed(page, "#shuffle", "#preview iframe");
    return sheet + (await pressed(page, "[name=shown][value=key]", "#preview iframe"));
  });
});
