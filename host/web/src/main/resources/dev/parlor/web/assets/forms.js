// Forms other than the match's own.
import { ask, byId, inTurn, released, show, toast } from "/assets/page.js";

let left = -Infinity;
let presser = null; // Safari 15 does not say which button sent a form
let reading = Promise.resolve();
let typing;
let sending = 0;

export const isSending = () => sending > 0;

/** Sends a form without leaving it, so that a refusal keeps what was typed or chosen. */
function send(form, path, button) {
  const preview = path !== form.getAttribute("action") && path === form.dataset.preview;
  sending++;
  const sent = reading.then(() => {
    const fields = new FormData(form);
    if (button?.name) fields.append(button.name, button.value);
    for (const field of form.querySelectorAll("input[data-sends]")) field.value = "";
    return fields;
  });
  inTurn(async () => {
    const fields = await sent;
    const page = await ask(path, form.enctype.startsWith("multipart") ? fields : new URLSearchParams(fields), 1);
    sending--;
    if (!preview) left = -Infinity;
    if (!preview && page === undefined) toast(byId("toast").dataset.unsent, 10_000);
    // A setting that is saved as it is changed must not seem to have been.
    if (!preview && page === undefined && form.dataset.preview === path) form.reset();
    const problem = page?.querySelector("#problem .refusal");
    await released();
    show(problem ? null : page, button);
    if (problem) return refuse(form, problem);
    const refused = form.querySelector(".refusal, #preview .warning");
    if (!preview && refused) {
      refused.scrollIntoView({ block: "nearest" });
      refused.closest(".field")?.querySelector("input:not([type=hidden])")?.focus({ preventScroll: true });
    }
  });
}

/** A form of one field has a place for the reason. */
function refuse(form, reason) {
  if (!form.matches(".field")) return toast(reason.textContent, 10_000);
  form.querySelector(".refusal")?.remove();
  form.append(reason);
}

// A browser refuses to send a file that has changed on the disk, and says nothing when it is chosen again. A copy has neither fault.
async function copyFile(input) {
  const copies = new DataTransfer();
  for (const file of input.files) copies.items.add(new File([await file.arrayBuffer()], file.name));
  input.files = copies.files;
}

addEventListener("submit", (event) => {
  const form = event.target;
  if (form.id === "reply" || form.method === "get") return;
  const button = presser?.form === form && event.isTrusted ? presser : null;
  presser = null;
  // A second try would start a second match, or drop the cookie that the first one's answer holds.
  const repeated = performance.now() - left < 5000;
  const question = button?.dataset.ask?.replace("{choice}", () => form.querySelector("option:checked").text);
  const stopped = repeated || (question && !confirm(question));
  if (stopped || "inPlace" in form.dataset) event.preventDefault();
  if (stopped) return;
  clearTimeout(typing);
  if (!button?.name) left = performance.now();
  if ("inPlace" in form.dataset) send(form, button?.getAttribute("formaction") ?? form.getAttribute("action"), button);
});

addEventListener("change", (event) => {
  const field = event.target;
  const form = field.form;
  if (field.type === "file") {
    // What was picked for another file means nothing for this one.
    if (field.files[0]?.name !== field.chosen) for (const setting of form.querySelectorAll("#reading [name]")) setting.value = "";
    field.chosen = field.files[0]?.name;
    reading = copyFile(field).catch(() => (field.value = ""));
  }
  if ("reloads" in field.dataset) form.submit();
  else if (form?.dataset.preview) send(form, form.dataset.preview);
  else if ("sends" in field.dataset) form.method === "get" ? form.submit() : send(form, form.getAttribute("action"));
});

// A form that has been changed is no repeat of one that was sent.
for (const name of ["input", "change"]) {
  addEventListener(name, ({ target: { form } }) => {
    const mark = form?.elements.once;
    if (mark) mark.value = `${mark.value.split(" ")[0]} ${performance.now()}`;
  }, true);
}

// A preview follows the typing.
addEventListener("input", ({ target: field }) => {
  if (field.id !== "pasted") return;
  clearTimeout(typing);
  typing = setTimeout(() => field.isConnected && send(field.form, field.form.dataset.preview), 400);
});

// The server is starting again. The first wait lets the old one stop. Asking for the home page would use up its notice.
if (byId("moment")) setTimeout(() => ask("/teacher/sets").then(() => location.replace("/teacher")), 1500);

// Enter in such a field must not press the form's first button as well.
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !event.target.matches("input[data-sends]:not([type=file])")) return;
  event.preventDefault();
  event.target.blur();
});

addEventListener("click", (event) => {
  const button = (presser = event.target.closest("button"));
  if (button?.dataset.tick) {
    for (const box of button.closest("fieldset").querySelectorAll("[type=checkbox]")) box.checked = button.dataset.tick === "all";
    button.dispatchEvent(new Event("change", { bubbles: true }));
  }
  if (button?.dataset.shows) {
    const hidden = byId(button.dataset.shows).type === "password";
    byId(button.dataset.shows).type = hidden ? "text" : "password";
    button.setAttribute("aria-pressed", hidden);
  }
  if (button?.dataset.clears) {
    byId(button.dataset.clears).value = "";
    byId(button.dataset.clears).dispatchEvent(new Event("change", { bubbles: true }));
  }
  if (button && "print" in button.dataset) reading.then(() => inTurn(() => print()));
  // Plain HTTP has no clipboard API. Where this fails too, the text is at least selected.
  if (button?.dataset.copy) {
    const text = byId(button.dataset.copy);
    text.focus();
    text.setSelectionRange(0, text.value.length);
    if (document.execCommand("copy")) toast(button.dataset.done);
  }
});
