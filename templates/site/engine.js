// Asks the library, which works on another thread so that the page never freezes.
import { byId } from "../app/dom.js";

/**
 * As src/site/mod.rs has them.
 * @typedef {{ask: string, [field: string]: unknown}} Request
 * @typedef {{ok: boolean, said?: string[], [field: string]: any}} Reply
 */

/** How long work that is no longer wanted may hold up the next, in milliseconds. */
const PATIENCE = 300;

export class Engine {
  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.module = module;
    this.script = URL.createObjectURL(new Blob([byId("worker").textContent], { type: "text/javascript" }));
    /** The languages to answer in, the likeliest first. */
    this.lang = "";
    /** The first is being worked on. @type {{request: string, resolve: (reply: Reply) => void}[]} */
    this.jobs = [];
    this.worker = this.started();
  }

  static async load() {
    const file = await fetch(byId("engine").content);
    if (!file.ok) throw new Error(file.statusText);
    return new Engine(await WebAssembly.compile(await file.arrayBuffer()));
  }

  started() {
    const worker = new Worker(this.script);
    worker.postMessage({ module: this.module });
    worker.onmessage = ({ data }) => {
      performance.measure("engine", { end: performance.now(), duration: data.took });
      this.finish(JSON.parse(data.reply));
    };
    // Memory may run out on an old phone. The library's own is then in an unknown state.
    worker.onerror = () => {
      this.restart();
      this.finish({ ok: false, said: [document.querySelector("header")?.dataset.failed ?? ""] });
    };
    return worker;
  }

  restart() {
    this.worker.terminate();
    this.worker = this.started();
  }

  /** @param {Reply} reply */
  finish(reply) {
    this.jobs.shift()?.resolve(reply);
    this.sendFirst();
  }

  sendFirst() {
    if (this.jobs.length > 0) this.worker.postMessage({ request: this.jobs[0].request });
  }

  /** @param {Request} request @returns {Promise<Reply>} */
  ask(request) {
    return new Promise((resolve) => {
      this.jobs.push({ request: JSON.stringify({ lang: this.lang, ...request }), resolve });
      if (this.jobs.length === 1) this.sendFirst();
    });
  }

  /** The same, where nothing that was asked before is wanted any more. Those get no reply. @param {Request} request */
  askInstead(request) {
    const [running] = this.jobs;
    this.jobs.splice(1);
    if (running) running.resolve = () => {};
    setTimeout(() => {
      if (!running || this.jobs[0] !== running) return;
      this.restart();
      this.finish({ ok: false });
    }, PATIENCE);
    return this.ask(request);
  }
}
