// Counts down to the server's deadline.
import { byId, refresh, watch } from "/assets/page.js";
import { isSending, send } from "/assets/replies.js";
import { picks } from "/assets/several.js";

let due = null;
let counted = null;

function tick() {
  if (due === null) return;
  const left = Math.max(0, Math.ceil((due - performance.now()) / 1000));
  const asked = byId("match").dataset.turn === "asked";
  if (byId("count")) byId("count").textContent = Math.max(1, left);
  if (byId("clock") && (asked || byId("match").dataset.turn === "waiting")) {
    byId("clock").textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    byId("timer").classList.toggle("urgent", left <= 3);
  }
  // A hidden tab does not look again, since that would start the next question's clock.
  if (left > 0 || isSending() || (document.hidden && !asked)) return;
  due = null;
  const draft = { name: "text", value: byId("text")?.value ?? picks(), forThisPromptOnly: true, isDraft: true };
  const { n } = byId("reply").dataset;
  if (!("draft" in byId("reply").dataset)) {
    if (!document.hidden) refresh();
  } else if (draft.value) {
    send(draft);
  } else if (!document.hidden) {
    // The empty box of a second window must not take the place of what was typed in the first.
    setTimeout(() => byId("reply")?.dataset.n === n && send(draft), 400);
  }
}

watch(() => {
  const { millis, turn, step } = byId("match")?.dataset ?? {};
  const now = `${turn} ${step} ${millis}`;
  if (now !== counted || due === null) due = millis ? performance.now() + Number(millis) : null;
  counted = now;
  tick();
});

setInterval(tick, 100);
