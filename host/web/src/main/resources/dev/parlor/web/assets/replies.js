// Sends replies in the order that they were given, however slow the network is.
import { ask, byId, inTurn, leaveInTurn, show, watch } from "/assets/page.js";

let waiting = 0;
let lastText = null;
const held = []; // a pause takes no reply, so those that were on their way are sent after it

export const isSending = () => waiting > 0;

/** Returns where the match stands, or null if it is over. */
export function standing() {
  const match = byId("match");
  return match && { ...match.dataset, n: byId("reply").dataset.n, questions: "questions" in match.dataset };
}

// A reply that waited behind another goes on only if it cannot have been meant for a question that has gone.
function isStale(reply, then, now) {
  if (reply.always) return now === null;
  if (now === null || now.turn !== then.turn) return true;
  if (now.n === then.n) return false;
  if (reply.repeats) return now.task !== then.task || ![...document.querySelectorAll("#match [name=pick]")].some((each) => each.value === reply.value && each.textContent === (reply.label ?? each.textContent));
  if (reply.forThisPromptOnly) return true;
  if (reply.cell && !document.querySelector(`[data-cell=${reply.cell}]`)?.value) return true;
  return now.task !== then.task && (now.questions || reply.name !== "text" || reply.value === lastText);
}

/** Takes a field's name and value, and whether it answers only the prompt on the screen. */
export function send(reply, then = standing()) {
  waiting++;
  inTurn(async () => {
    const now = standing();
    const stale = isStale(reply, then, now);
    // The prompt's number makes a repeat harmless, so a request that was lost is simply sent again.
    const page = stale ? null : await ask(location.pathname, new URLSearchParams({ n: now.n ?? "", [reply.name]: reply.value, ...(reply.isDraft && { draft: "" }) }));
    waiting--;
    if (!stale) lastText = reply.value;
    show(page, stale ? undefined : reply);
    if (then.turn === "asked" && standing()?.turn === "standstill" && !reply.always) {
      held.push(stale ? [reply, then] : [{ ...reply, repeats: false, forThisPromptOnly: true }, now]);
    }
  });
}

watch(() => standing()?.turn !== "standstill" && held.splice(0).forEach(([reply, then]) => send(reply, then)));

// Handing in or leaving waits for the replies that were given before it.
addEventListener("click", (event) => {
  const way = event.target.closest("#bar a[href], #leaving form button:not([type=button]), [form=exit]");
  if (!way || !isSending()) return;
  event.preventDefault();
  event.stopPropagation();
  // The page may have changed by then, so a copy is sent.
  const form = way.form?.cloneNode();
  const copy = way.cloneNode();
  copy.removeAttribute("form");
  leaveInTurn(() => {
    if (!form) return location.assign(copy.href);
    form.hidden = true;
    document.body.appendChild(form).appendChild(copy).click();
  });
}, true);
