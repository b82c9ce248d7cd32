import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";

export const binary = process.env.XQSHEET ?? resolve(import.meta.dirname, "../../target/debug/xqsheet");
export const folder = mkdtempSync(join(tmpdir(), "xqsheet-"));
after(() => rmSync(folder, { recursive: true }));

export const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });
export const xqsheet = (...args) => run(binary, ...args);

/** The text of each page of a PDF. */
export const pdfPages = (pdf) => run("pdftotext", "-layout", pdf, "-").split("\f").slice(0, -1);

export const LANGUAGES = ["en", "zh-Hans", "zh-Hant", "vi", "ar"];

/** The first of some like cases, or with XQSHEET_THOROUGH every one. All of them would take CI past its time. */
export const firstOrAll = (cases) => (process.env.XQSHEET_THOROUGH ? cases : cases.slice(0, 1));

/** A copy of the built-in lessons. */
export const course = join(folder, "course");
cpSync(resolve(import.meta.dirname, "../../exercises"), course, { recursive: true, filter: (path) => !/exercises.(course|games)$/.test(path) });
export const lessons = readdirSync(course).length;

/** The headless shell is Chromium without its window, and takes half the time. xqsheet makes its PDFs with the whole browser. */
export const browserPath =
  process.env.XQSHEET_BROWSER ??
  ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => process.env.PATH.split(delimiter).map((dir) => join(dir, name)))
    .find(existsSync);

export async function serve(t, home = mkdtempSync(join(folder, "象棋 club "))) {
  const server = spawn(binary, ["serve", home, "--no-open", "--port", "0", "--share-on", "127.0.0.1"]);
  const [address] = await once(createInterface(server.stdout), "line");
  t.after(() => server.kill());
  return { address, home, kill: () => server.kill("SIGKILL") && once(server, "exit") };
}
