// Keeps the keyboard's place in a message whose buttons change, as a table's do with each phase.

const CONTROLS = "button, select, summary";
const chat = document.getElementById("chat");

let place = null; // the id of the message, and the name of the control that last had the focus in it

// A button goes by its label. A menu's text changes with its choice, so it goes by its place.
function nameOf(control) {
  const menu = control.closest(".menu");
  return menu ? [...menu.closest("article").querySelectorAll(".menu")].indexOf(menu) : control.textContent;
}

// A message that has gone was dismissed, or is a table that has moved down.
function messageAt({ id }) {
  const all = [...chat.children];
  return all.find((each) => each.dataset.id === id) ?? all.findLast((each) => each.querySelector(".button")) ?? all.at(-1);
}

// The focus goes to the same control, or else to the first. While that is disabled, as when the dealer plays, it rests
// on the message: the next one that works may be Leave.
export function keepFocus() {
  if (!place || document.querySelector("dialog[open]")) return;
  const active = document.activeElement;
  const message = messageAt(place);
  if (!message) return;
  const controls = [...message.querySelectorAll(CONTROLS)];
  const isKept = message.contains(active) && active !== message && !active.disabled;
  if (isKept && (!active.matches(CONTROLS) || nameOf(active) === place.name)) return;
  const same = controls.find((each) => nameOf(each) === place.name);
  const wanted = same ?? controls[0];
  const target = wanted && !wanted.disabled ? wanted : message;
  place = { id: message.dataset.id, name: target === message ? place.name : nameOf(target) };
  target.focus({ preventScroll: true });
}

addEventListener("focusin", ({ target }) => {
  if (target.closest("dialog")) return;
  const id = target.closest("article")?.dataset.id;
  if (!id || !target.matches(":focus-visible")) place = null;
  else if (id !== place?.id || !target.matches("article")) place = { id, name: nameOf(target) };
});
addEventListener("pointerdown", () => (place = null));
addEventListener("close", keepFocus, { capture: true });
