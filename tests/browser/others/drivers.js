// Firefox and WebKitGTK, each behind its WebDriver.
import { spawn } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Builder } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { folder, run } from "../support.js";

const CENTIMETRES = { a4: { width: 21, height: 29.7 }, letter: { width: 21.59, height: 27.94 } };
const found = (program) => run("which", program).trim();

async function startFirefox(t) {
  const driver = await new Builder()
    .forBrowser("firefox")
    .setFirefoxOptions(new firefox.Options().setBinary(found("firefox-esr")).addArguments("--headless"))
    .setFirefoxService(new firefox.ServiceBuilder(found("geckodriver")))
    .setAlertBehavior("ignore")
    .build();
  t.after(() => driver.quit());
  return driver;
}

async function startWebKit(t) {
  const port = await findFreePort();
  const service = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, 10_000);
  const libraries = readdirSync("/usr/lib").find((it) => it.endsWith("-linux-gnu"));
  const options = { binary: `/usr/lib/${libraries}/webkit2gtk-4.1/MiniBrowser`, args: ["--automation"] };
  const driver = await new Builder()
    .usingServer(address)
    .withCapabilities({ browserName: "MiniBrowser", "webkitgtk:browserOptions": options })
    .build();
  t.after(() => driver.quit().finally(() => service.kill()));
  return driver;
}

/** `printer` returns a function that prints a page to printed.pdf. */
export const BROWSERS = {
  Firefox: {
    start: startFirefox,
    async printer(t) {
      const driver = await startFirefox(t);
      return async (page, paper) => {
        await driver.get(pathToFileURL(join(folder, page)).href);
        writeFileSync(join(folder, "printed.pdf"), await driver.printPage(CENTIMETRES[paper]), "base64");
      };
    },
  },
  WebKitGTK: {
    start: startWebKit,
    printer: () => (page, paper) =>
      run("/usr/bin/python3", join(import.meta.dirname, "print_webkit.py"), page, "printed.pdf", paper),
  },
};
