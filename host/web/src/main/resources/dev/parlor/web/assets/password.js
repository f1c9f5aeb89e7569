// Collects a picture password in the page, so that quick taps need not wait for the network.
import { isSending } from "/assets/forms.js";
import { byId, watch } from "/assets/page.js";

// One that got no answer is tapped again.
watch(() => byId("picked") && !isSending() && byId("picked").childElementCount >= byId("password").dataset.length && byId("picked").replaceChildren());

addEventListener("click", (event) => {
  const button = event.target.closest("#password button");
  if (!button) return;
  const picked = [...byId("picked").querySelectorAll("input")].map((input) => input.value);
  const length = Number(byId("password").dataset.length);
  event.preventDefault();
  if (picked.includes(button.value) || picked.length >= length) return;
  const dot = byId("picked").appendChild(document.createElement("i"));
  dot.append(Object.assign(document.createElement("input"), { type: "hidden", name: "picture", value: button.value }));
  if (picked.length + 1 === length) button.form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
});
