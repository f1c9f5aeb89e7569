// Changes a page in place, so that focus, typed text, a chosen file and a finger's target all survive.

// The script owns the inside of an element marked data-own, and the player owns whether a fold is open.
function update(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  if (old.hasAttribute("data-own")) return;
  // A form that is sent again must have the mark that it had.
  if (old.name === "once" && fresh.name === "once") return;
  if (old.nodeName === "OPTION" && old.defaultSelected !== fresh.defaultSelected) old.selected = fresh.defaultSelected;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open" && name !== "style") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  morph(old, fresh);
}

const kind = (node) => `${node.nodeName}#${node.id ?? ""}`;

/** Gives a parent the children of another. A node with an id is only ever matched with the same id. */
export function morph(parent, model) {
  const spare = [...parent.childNodes];
  const kept = [...model.childNodes].map((fresh) => {
    // Moving an element would take its focus, so it is the text between elements that is replaced.
    const at = spare.findIndex((old) => kind(old) === kind(fresh) && (fresh.tagName || old.data === fresh.data && old.data.trim()));
    if (at < 0) return fresh;
    const [old] = spare.splice(at, 1);
    update(old, fresh);
    return old;
  });
  spare.forEach((old) => old.remove());
  kept.forEach((node, i) => parent.childNodes[i] === node || parent.insertBefore(node, parent.childNodes[i] ?? null));
}
