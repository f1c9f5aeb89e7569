// Loses nothing that a teacher types. The tab keeps each edit until the server has it, and so it outlasts a reload.
import { isSending } from "/assets/forms.js";
import { ask, byId, inTurn, released, show, toast, watch } from "/assets/page.js";

const PAUSE = 600;
const RETRY = 5000;
const timers = new Map();
let failing = false;

const key = (field) => `edit ${byId("account")?.textContent} ${location.pathname} ${"keep" in field.dataset ? location.search : ""} ${field.id}`;
const editOf = (field) => JSON.parse(sessionStorage.getItem(key(field)));
const MOST_KEPT = 1_000_000; // a tab's storage holds about five times that
const keep = (field, edit) => (edit?.typed.length < MOST_KEPT ? sessionStorage.setItem(key(field), JSON.stringify(edit)) : sessionStorage.removeItem(key(field)));
const parts = () => [...document.querySelectorAll("[data-part]")];
const body = (field, { was, typed }) =>
  new URLSearchParams([["part", field.dataset.part], ["typed", typed], ...was.map((text) => ["was", text]), ...[...field.form.querySelectorAll("[data-part]")].map((each) => [each.dataset.part, each.value])]);

// A picture, or a change of the rows or the language, goes as a form.
const isUnsaved = () => byId("saved") && (parts().some(editOf) || isSending());

function tell() {
  const status = byId("saved");
  if (status) status.textContent = status.dataset[!isUnsaved() ? "saved" : failing ? "unsaved" : "saving"];
}

function saveSoon(field, millis) {
  clearTimeout(timers.get(field));
  timers.set(field, setTimeout(() => inTurn(() => save(field)), millis));
  tell();
}

/** Says what the field held before, by which the server knows of an edit in another window. */
async function save(field) {
  const sent = editOf(field);
  if (!sent) return;
  // It may arrive though its answer never does.
  keep(field, { ...sent, was: [...new Set([...sent.was, sent.typed])] });
  const page = await ask(field.dataset.path, body(field, sent), 1);
  const problem = page?.querySelector("#problem .refusal");
  if (problem) toast(problem.textContent, RETRY);
  failing = !page || Boolean(problem);
  if (failing) return saveSoon(field, RETRY);
  const { typed } = editOf(field);
  keep(field, typed === sent.typed ? null : { was: [sent.typed], typed });
  await released();
  const clash = page.getElementById("clash");
  if (clash) {
    rename(field.form, clash.dataset.row);
    toast(clash.textContent, 15_000);
  }
  show(page);
}

/** After a clash this window's version is another row. The cursor and what is not yet saved go with it. */
function rename(row, id) {
  const was = row.id;
  for (const each of [row, ...row.querySelectorAll("[id]")]) {
    const edit = editOf(each);
    keep(each, null);
    each.id = each.id.replace(was, id);
    if (each.dataset.path) each.dataset.path = each.dataset.path.replace(/\d+(?=\?)/, id.slice(1));
    keep(each, edit);
  }
}

addEventListener("input", ({ target: field }) => {
  if ("keep" in field.dataset) keep(field, { typed: field.value });
  if (!field.dataset.part) return;
  keep(field, { was: editOf(field)?.was ?? [field.saved], typed: field.value });
  saveSoon(field, PAUSE);
});

addEventListener("change", ({ target: field }) => (field.dataset.part && editOf(field) ? saveSoon(field, 0) : tell()));

// The server sends the browser on once it has taken the form.
addEventListener("senton", () => document.querySelectorAll("[data-keep]").forEach((field) => keep(field, null)));

// What is typed before the new row has come is kept for it, and presses its button with no space.
let adding = false;
let ahead = "";
addEventListener("keydown", (event) => {
  const typed = event.key === "Backspace" || ([...(event.key ?? "")].length === 1 && event.ctrlKey === event.altKey && !event.metaKey);
  if (!adding || !typed || event.target.id !== "add") return;
  event.preventDefault();
  ahead = event.key === "Backspace" ? ahead.slice(0, -1) : ahead + event.key;
});
addEventListener("click", (event) => {
  if (!event.target.closest("button#add")) return;
  if (adding && isSending()) event.preventDefault();
  adding = true;
});

/** Follows a link or presses a button once every edit is saved, also those that are typed meanwhile. */
function leaveBy(way) {
  for (const field of parts().filter(editOf)) inTurn(() => save(field));
  inTurn(() => {
    if (!failing) isUnsaved() ? leaveBy(way) : way.click();
  });
}

// The next page must have the edits, or it would print or assign the set as it was. Once saving has failed, and said so, nobody is held.
addEventListener("click", (event) => {
  const way = event.target.closest("a[href], form:not([data-in-place]) button:not([type=button])");
  if (!way || failing || event.ctrlKey || event.metaKey || !isUnsaved()) return;
  event.preventDefault();
  event.stopPropagation();
  leaveBy(way);
}, true);

// Closing the tab would take along the edits that cannot be sent.
addEventListener("beforeunload", (event) => {
  if (failing && parts().some(editOf)) event.preventDefault();
});

addEventListener("pagehide", () => {
  for (const field of parts().filter(editOf)) navigator.sendBeacon(field.dataset.path, body(field, editOf(field)));
});

let first = true;
watch((cause) => {
  for (const field of document.querySelectorAll("[data-keep]")) {
    if (first && editOf(field)) field.value = editOf(field).typed;
  }
  tell();
  for (const field of parts()) {
    const edit = editOf(field);
    const text = edit?.typed ?? field.dataset.stored ?? field.defaultValue ?? "";
    if (field.value !== text) field.value = text;
    field.saved = text;
    if (edit && !timers.has(field)) saveSoon(field, 0);
  }
  if (cause?.id === "add") {
    const last = [...document.querySelectorAll("[data-part=TEXT]")].pop();
    if (last?.value === "") {
      last.focus();
      last.value = ahead;
      if (ahead) last.dispatchEvent(new Event("input", { bubbles: true }));
    }
    ahead = "";
  }
  adding &&= isSending();
  first = false;
});
