// The form that the bot opens in answer to a click or a command.

import { el } from "./dom.js";
import { markdown } from "./markdown.js";
import { chosen, formMenu } from "./menus.js";

const TEXT_INPUT = 4,
  TEXT = 10,
  PARAGRAPH = 2;
const dialog = document.getElementById("form");

const controlOf = (part) => part.component ?? part.components?.[0];

function textBox(part, id) {
  const box = el(part.style === PARAGRAPH ? "textarea" : "input", {
    id,
    name: part.custom_id,
    required: part.required ?? true,
    minlength: part.min_length,
    maxlength: part.max_length,
    placeholder: part.placeholder,
    autocomplete: "off",
    dir: "auto",
  });
  box.value = part.value ?? "";
  return box;
}

function field(part, index) {
  if (part.type === TEXT) return markdown(part.content);
  const control = controlOf(part);
  const id = `field-${index}`;
  return el(
    "div",
    { class: "field", dir: "auto" },
    el("label", { for: id }, part.label ?? control.label),
    part.description && el("small", {}, part.description),
    control.type === TEXT_INPUT ? textBox(control, id) : formMenu(control, id),
  );
}

export function openForm({ title, components }, act) {
  const problem = el("p", { class: "problem", role: "alert" });
  const submit = el("button", { class: "button primary" }, "Submit");
  const cancel = el("button", { class: "button secondary", type: "button", onclick: () => dialog.close() }, "Cancel");

  async function onsubmit(event) {
    event.preventDefault();
    const entered = (each) => (each.type === TEXT_INPUT ? new FormData(form).get(each.custom_id) : chosen(form, each));
    const controls = components.map(controlOf).filter(Boolean);
    const values = Object.fromEntries(controls.map((each) => [each.custom_id, entered(each)]));
    submit.disabled = true;
    const { error } = await act({ type: "Submit", values }, { quiet: true });
    submit.disabled = false;
    if (error) problem.textContent = error;
    else if (form.isConnected) dialog.close();
  }

  const buttons = el("div", { class: "row" }, cancel, submit);
  const form = el("form", { onsubmit }, el("h2", { id: "form-title", dir: "auto" }, title), components.map(field), problem, buttons);
  dialog.replaceChildren(form);
  if (!dialog.open) dialog.showModal();
}
