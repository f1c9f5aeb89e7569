// Keeps the page in step with the server. Requests go one at a time, so answers cannot overtake each other.
import { morph } from "/assets/morph.js";

export const byId = (id) => document.getElementById(id);

const PATIENCE = 45_000;
const RETRY = 1500;
const watchers = [];
let queue = Promise.resolve();
let pressed = false;
let refreshing = false;
let stream = null;
let toastTimer;
let leaving = null;

const who = () => byId("main").dataset.who;
const sleep = (millis) => new Promise((done) => setTimeout(done, millis));

/** Calls back now and after each change of the page. */
export const watch = (watcher) => watchers.push(watcher);

/** Runs a task once every earlier one has ended. */
export function inTurn(task) {
  queue = queue.then(task).catch((error) => setTimeout(() => { throw error; }));
}

/** Leaves the page once all that waits has been sent, wherever the server would send it meanwhile. */
export function leaveInTurn(go) {
  let gone = false;
  leaving = () => {
    if (!gone) go();
    gone = true;
  };
  inTurn(leaving);
}

export function toast(words, millis = 4000) {
  clearTimeout(toastTimer);
  byId("toast").textContent = words;
  byId("toast").hidden = false;
  toastTimer = setTimeout(() => (byId("toast").hidden = true), millis);
}

/** Returns the page that the server answers with, null if it sent the browser on, or nothing if its tries ran out. */
export async function ask(path, body, tries = Infinity) {
  for (let tried = 1; ; tried++) {
    const patience = new AbortController();
    const timer = setTimeout(() => patience.abort(), PATIENCE);
    try {
      const response = await fetch(path, { method: body ? "POST" : "GET", body, headers: { "HX-Request": "true", "Parlor-Player": who().match(/^\d*/)[0] }, signal: patience.signal });
      const next = response.headers.get("HX-Redirect");
      if (next) {
        dispatchEvent(new Event("senton"));
        leaving && response.ok ? leaving() : location.assign(next);
        // The page is on its way out, and must start nothing more. One that was another child's never does.
        await (response.ok ? sleep(5000) : new Promise(() => {}));
        return null;
      }
      const page = document.createElement("template");
      page.innerHTML = await response.text();
      // A proxy answers for a server that is down, and a hotel's network with its own sign-in page.
      if (response.status !== 204 && !page.content.querySelector("#main[data-events]")) throw new Error(response.statusText);
      return page.content;
    } catch {
      toast(byId("toast").dataset.offline, RETRY + 500);
      if (tried >= tries) return undefined;
      await sleep(RETRY);
    } finally {
      clearTimeout(timer);
    }
  }
}

/** Shows an answer of the server, and tells the watchers what brought it about. */
export function show(page, cause) {
  if (page) morph(byId("page"), page);
  listen();
  watchers.forEach((watcher) => watcher(cause));
}

/** A change between pressing and releasing would send the tap to whatever has moved there. */
export async function released() {
  for (let waited = 0; pressed && !byId("match") && waited < 20; waited++) await sleep(100);
}

export function refresh() {
  if (refreshing) return;
  refreshing = true;
  inTurn(async () => {
    refreshing = false;
    const page = await ask(location.pathname);
    await released();
    show(page);
  });
}

// A browser has only six connections to a server, so a hidden tab holds none.
function listen() {
  const path = document.hidden ? "" : byId("main").dataset.events;
  if (stream && stream.url !== location.origin + path) {
    stream.close();
    stream = null;
  }
  if (path && (!stream || stream.readyState === EventSource.CLOSED)) {
    stream = new EventSource(path);
    stream.addEventListener("refresh", refresh);
    // Nothing happens when someone walks off, so a page that may be waiting for them looks again now and then.
    stream.addEventListener("alive", () => document.querySelector("[data-attends]") && refresh());
    stream.addEventListener("place", (event) => {
      const [page, ...words] = event.data.split(" ");
      if (page === location.pathname && byId("place")) byId("place").textContent = words.join(" ");
    });
    stream.onerror = () => setTimeout(listen, 5000);
  }
}

export function start() {
  addEventListener("pointerdown", () => (pressed = true));
  for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => (pressed = false));
  addEventListener("pagehide", () => stream?.close());
  // All tabs share one cookie, so a tab that was left open would play as whoever signed in next, or show answers during a test.
  if (who()) localStorage.setItem("who", who());
  addEventListener("storage", (event) => event.key === "who" && who() && event.newValue !== who() && location.assign("/"));
  // What a browser kept for Back may be an old score, or another child's page.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  document.addEventListener("visibilitychange", () => {
    listen();
    if (!document.hidden && (byId("match") || /^\/(work\/\d+)?$/.test(location.pathname))) refresh();
  });
  show(null);
}
