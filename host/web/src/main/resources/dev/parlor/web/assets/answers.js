// The editor's rows of answers and choices. They are saved as one hidden field, a line each, led by = or ~.
import { byId, watch } from "/assets/page.js";

const parts = (inside) => {
  const box = inside.closest(".answers");
  return { list: box.querySelector("ol"), field: box.querySelector("textarea"), kind: box.querySelector("select") };
};
const hasChoices = (kind) => "choices" in kind.selectedOptions[0].dataset;
const written = (list) => [...list.children].map(({ children: [tick, text] }) => (tick.checked ? "=" : "~") + text.value).join("\n");

function addRow(list, line) {
  const row = byId("answer-row").content.firstElementChild.cloneNode(true);
  row.children[0].checked = line[0] !== "~";
  row.children[1].value = line.slice(1);
  return list.appendChild(row).children[1];
}

function set(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

// A typed answer needs no tick, unless its question also names wrong ones.
function paint({ list, kind }) {
  list.className = `answer-rows ${kind.value === "order" ? "ordered" : hasChoices(kind) || written(list).match(/^~/m) ? "ticked" : ""}`;
}

function changed(inside) {
  const { list, field, kind } = parts(inside);
  if (!list.children.length) addRow(list, "=");
  set(field, written(list));
  paint({ list, kind });
}

function add(inside, choices) {
  const { list, kind } = parts(inside);
  if (choices) set(kind, "choice");
  const line = hasChoices(kind) && kind.value !== "order" ? "~" : "=";
  for (let more = choices ? 3 : 1; more > 0; more--) addRow(list, line);
  changed(list);
  [...list.querySelectorAll("[type=text]")].find((text) => !text.value).focus();
}

addEventListener("input", ({ target }) => {
  if (target.closest(".answer-rows")) changed(target);
  else if (target.dataset.part === "KIND") paint(parts(target));
});

addEventListener("click", ({ target }) => {
  const button = target.closest(".answers button");
  if (!button) return;
  const { list } = parts(button);
  if (button.dataset.adds) return add(list, button.dataset.adds === "choices");
  button.parentElement.remove();
  changed(list);
});

// Enter would press the form's first button, which moves the question.
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches(".answer-rows input")) return;
  event.preventDefault();
  const next = event.target.parentElement.nextElementSibling;
  next ? next.children[1].focus() : event.target.value && add(event.target, false);
});

watch(() => {
  for (const box of document.querySelectorAll(".answers")) {
    const { list, field, kind } = parts(box);
    if (written(list) !== field.value || !list.children.length) {
      list.replaceChildren();
      field.value.split("\n").forEach((line) => addRow(list, line));
    }
    paint({ list, kind });
  }
});
