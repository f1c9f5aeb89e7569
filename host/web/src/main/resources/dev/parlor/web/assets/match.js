// The match screen: what is typed and tapped, and what happens when the server has answered.
import { react } from "/assets/buddy.js";
import "/assets/cells.js";
import "/assets/clock.js";
import "/assets/fit.js";
import "/assets/lists.js";
import "/assets/moves.js";
import "/assets/selecting.js";
import "/assets/steering.js";
import { picks } from "/assets/board.js";
import { signal } from "/assets/effects.js";
import { byId, watch } from "/assets/page.js";
import { isSending, send, standing } from "/assets/replies.js";
import { picks as ticked, sendPicked, toggle } from "/assets/several.js";
import { isRepeating } from "/assets/taps.js";
import { paintPath } from "/assets/tracing.js";

/** How long a new screen ignores Enter, so that a double press does not skip it. */
const SETTLING = 400;

let before = null;
let changed = -Infinity;
let ahead = ""; // keys that were typed before their box appeared
let unsent = ""; // the reply that is on its way, as a draft
let reading; // the timer of a verdict that covers something
let key = ""; // the start of a choice's key

const isAsked = () => byId("match")?.dataset.turn === "asked";
const isSettling = () => performance.now() - changed < SETTLING;

// What is in the box outlasts a pause and a reload.
const draftKey = () => `${byId("main").dataset.who} ${location.pathname} ${standing().n}:`;
const keepDraft = () => isAsked() && byId("text") && sessionStorage.setItem("draft", draftKey() + byId("text").value);

function type(text) {
  byId("text").value = text;
  keepDraft();
  paintPath();
  paintDraft();
}

// As if it were typed: at the cursor, and covering a word that was being looked at.
function insert(letter) {
  const box = byId("text");
  box.dispatchEvent(new InputEvent("beforeinput", { bubbles: true }));
  box.setRangeText(letter, box.selectionStart, box.selectionEnd, "end");
  box.focus({ preventScroll: true });
}

// A board with places for the reply takes no more letters than it has places.
function paintDraft() {
  const places = [...document.querySelectorAll("#board .is-input span")];
  if (!places.length || !byId("text")) return;
  const letters = [...byId("text").value];
  if (letters.length > places.length) byId("text").value = letters.slice(0, places.length).join("");
  places.forEach((place, i) => {
    place.dataset.face = letters[i] ?? place.dataset.given ?? "";
    place.classList.toggle("typed", i < letters.length);
  });
}

// On a tablet, focus would raise the keyboard over the tiles.
function focusBox() {
  if (!(picks() === "trace" && matchMedia("(pointer: coarse)").matches)) byId("text")?.focus({ preventScroll: true });
}

function confirm(shown) {
  byId("confirm").hidden = !shown;
  if (shown) byId("stay").focus();
  else focusBox();
}

function submitText() {
  const value = byId("text").value;
  if (value.trim()) {
    if (!isSending()) unsent = draftKey() + value;
    type("");
    byId("text").placeholder = value;
    changed = performance.now();
    send({ name: "text", value });
  } else if (byId("confirm") && !isSettling() && !isSending()) {
    confirm(true);
  }
}

function press(button) {
  if (button.id === "send" || "sends" in button.dataset) return submitText();
  if (button.id === "stay" || button.id === "confirmed") confirm(false);
  if ("confirm" in button.dataset) confirm(true);
  else if ("toggles" in button.dataset) toggle(button);
  else if (button.id === "send-picks") sendPicked();
  else if (button.id === "clear") type("");
  else if (button.dataset.types) type(byId("text").value + button.dataset.types);
  else if (button.dataset.inserts) insert(button.dataset.inserts);
  else if ("erase" in button.dataset) type(byId("text").value.slice(0, -1));
  else if (button.name === "next" && !isSending()) send({ name: "next", value: "" });
  else if (["move-on", "skip", "pause", "resign"].includes(button.name)) send({ name: button.name, value: button.value, always: true });
  else if (button.name === "pick" && !button.dataset.cell) pick(button);
}

function pick(button) {
  // On a slow network, this is all that shows that the tap was taken.
  if (button.closest("#choices") && !isSending()) button.classList.add("picked");
  send({ name: "pick", value: button.value, label: button.textContent, forThisPromptOnly: "key" in button.dataset, repeats: "repeats" in button.dataset || isRepeating() });
}

// Where one key starts another, as 1 starts 12, the first digit only points, and Enter or a second digit picks.
function typeKey(typed) {
  const starting = (start) => [...document.querySelectorAll("#choices button")].filter((each) => each.dataset.key.startsWith(start));
  key = starting(key + typed).length ? key + typed : typed;
  const [first, ...others] = starting(key);
  if (others.length) return first.focus();
  key = "";
  if (first) press(first);
}

addEventListener("click", (event) => {
  // A question in the bar goes at any tap, and its own button closes it by itself.
  for (const asking of document.querySelectorAll(".sure[open]")) asking.open = asking.contains(event.target.closest("summary"));
  const button = event.target.closest("#reply button, [form=reply]");
  if (!button) return;
  event.preventDefault();
  button.closest("#leading")?.removeAttribute("open");
  press(button);
});

// The box keeps its focus, and a phone its keyboard, when a button is tapped.
addEventListener("mousedown", (event) => event.target.closest("#reply button, [data-picks=trace], #side button, #sound") && event.preventDefault());
addEventListener("input", (event) => {
  if (event.target.id === "slider") changed = -Infinity; // whoever has moved it has seen it
  paintDraft();
  keepDraft();
});
addEventListener("pagehide", () => isSending() && unsent && sessionStorage.setItem("draft", unsent));
addEventListener("submit", (event) => event.target.id === "reply" && event.preventDefault());
// Handing in takes what is in the box, or is ticked, as a deadline does.
addEventListener("submit", ({ target: form }) => {
  const draft = byId("text")?.value.trim() || (byId("send-picks")?.disabled === false && ticked());
  if (!form.contains(byId("hand-in")) || !isAsked() || !draft) return;
  for (const [name, value] of Object.entries({ n: standing().n, text: draft })) form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
});
addEventListener("beforeinput", (event) => event.target.id === "text" && !isAsked() && event.preventDefault());

addEventListener("keydown", (event) => {
  if (!byId("match") || event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const onControl = event.target.closest("a, button, summary");
  const printable = event.key.length === 1 && !(event.key === " " && onControl);
  if (byId("confirm")?.hidden === false && (printable || event.key === "Escape")) confirm(false);
  if (event.key === "Enter") {
    if (event.repeat || (!(isAsked() && byId("text")) && !byId("choices") && !picks() && isSettling())) return event.preventDefault();
    if (onControl) return;
    event.preventDefault();
    if (isAsked() && byId("text")) submitText();
    else if (byId("send-picks")) sendPicked();
    else if (byId("send-place")) byId("send-place").click();
    else if (byId("next")) press(byId("next"));
  } else if (printable && byId("keys") && byId("match").dataset.turn === "missed") {
    // The board's keys are still in view, so typing is trying again.
    ahead += event.key;
    press(byId("next"));
  } else if (printable && isAsked()) {
    if (byId("text")) byId("text").focus({ preventScroll: true });
    else if (!byId("choices")) return;
    else if (isSending()) ahead += event.key;
    else if (!event.repeat) typeKey(event.key.toLowerCase());
  }
});

/** Keeps what is in the box unless it was typed for a question that has gone. */
function settleBox(now, reply) {
  const box = byId("text");
  const typedSince = reply?.name === "text" && !reply.isDraft;
  const kept = sessionStorage.getItem("draft") ?? "";
  // Only a board shows what is asked next. Elsewhere, whoever saw no change on a slow network may have typed their answer again.
  const meantForThis = typedSince && !byId("hand-in") && (!now.questions || byId("match").matches(".boarded"));
  if (now.turn !== "asked" || (before && now.task !== before.task && !meantForThis)) type("");
  if (now.turn === "asked" && !box.value && kept.startsWith(draftKey())) type(kept.slice(draftKey().length));
  if (now.turn === "asked" && ahead) type(box.value + ahead);
  if (typedSince && !box.value && byId("refusal")) {
    type(reply.value);
    box.select();
  }
}

function awaitReading() {
  const { classList } = document.documentElement;
  classList.remove("verdict-read");
  clearTimeout(reading);
  reading = setTimeout(() => classList.add("verdict-read"), 1500 + 60 * byId("verdict").textContent.trim().length);
}

function announce(selector) {
  const news = [...document.querySelectorAll(selector)].filter((line) => !line.closest("#dictation, #unheard")).map((line) => line.textContent).join(" ");
  if (byId("spoken").textContent !== news) byId("spoken").textContent = news;
}

watch((reply) => {
  const now = standing();
  if (now) {
    if (byId("text")) settleBox(now, reply);
    paintDraft();
    if (now.step !== before?.step || now.turn !== before?.turn) {
      changed = performance.now();
      key = "";
      awaitReading();
      if ((before?.turn === "asked" || before?.verdict === "plain") && (now.verdict === "right" || now.verdict === "wrong")) {
        signal(now.verdict, byId("verdict"));
        react(now.verdict);
      }
      // Its Yes was meant for the question that has gone.
      if (now.task !== before?.task && byId("confirm")) byId("confirm").hidden = true;
      // No choice may look chosen before it is.
      if (document.activeElement.closest("#reply button")) document.activeElement.blur();
      if (byId("confirm")?.hidden !== false) focusBox();
    }
    announce("#refusal, #verdict p, #reason p, #stage p, .waiting");
  } else if (before && byId("end")) {
    byId("end").focus({ preventScroll: true });
    signal("celebrates" in byId("end").dataset ? "best" : "finished", document.querySelector(".final"));
    announce("#end h1, .final");
  }
  // Another try at a test starts from its page, and has the same address as the last.
  if (location.pathname.startsWith("/work/")) for (const kept of ["draft", "ticks"]) sessionStorage.removeItem(kept);
  ahead = "";
  before = now;
});
