// Menus, in messages and in forms.

import { el } from "./dom.js";
import { setting } from "./setting.js";

const USERS = 5,
  ROLES = 6,
  MENTIONABLES = 7,
  CHANNELS = 8;

function optionsOf(menu) {
  if (menu.options) return menu.options;
  const people = setting.members.filter((each) => each.kind !== "bot");
  const known = {
    [USERS]: people,
    [ROLES]: setting.roles,
    [MENTIONABLES]: [...people, ...setting.roles],
    [CHANNELS]: [setting.channel],
  };
  return known[menu.type].map(({ id, name }) => ({
    label: (menu.type === CHANNELS ? "#" : "@") + name,
    value: id,
    default: menu.default_values?.some((each) => String(each.id) === id),
  }));
}

const caption = ({ label, description }) => (description ? `${label}: ${description}` : label);
const prompt = (menu) => menu.placeholder ?? "Make a selection";
const takesOne = (menu) => (menu.max_values ?? 1) === 1;

function dropdown(menu, attributes) {
  const options = optionsOf(menu);
  const none = { value: "", hidden: menu.min_values !== 0, selected: !options.some((each) => each.default) };
  return el(
    "select",
    { name: menu.custom_id, disabled: menu.disabled, dir: "auto", ...attributes },
    el("option", none, prompt(menu)),
    options.map((each) => el("option", { value: each.value, selected: each.default }, caption(each))),
  );
}

function checkboxes(menu) {
  const box = (each) =>
    el("input", { type: "checkbox", name: menu.custom_id, value: each.value, checked: each.default });
  return optionsOf(menu).map((each) => el("label", { class: "check" }, box(each), caption(each)));
}

export const chosen = (form, menu) => new FormData(form).getAll(menu.custom_id).filter(Boolean);

export function formMenu(menu, id) {
  return takesOne(menu) ? dropdown(menu, { id, required: menu.required ?? true }) : el("div", {}, checkboxes(menu));
}

export function messageMenu(menu, choose) {
  async function send(event) {
    event.preventDefault();
    form.querySelector("details")?.removeAttribute("open");
    await choose(form, chosen(form, menu));
    form.reset(); // the message says what is chosen, and the same choice can then be made again
  }
  const current = optionsOf(menu)
    .filter((each) => each.default)
    .map((each) => each.label);
  const control = takesOne(menu)
    ? dropdown(menu, { "aria-label": prompt(menu), onchange: send })
    : el(
        "details",
        { inert: menu.disabled },
        el("summary", { dir: "auto" }, current.join(", ") || prompt(menu)),
        el("div", { class: "choices" }, checkboxes(menu), el("button", { class: "button primary" }, "Done")),
      );
  const form = el("form", { class: "menu", "data-whole": JSON.stringify(menu), onsubmit: send }, control);
  return form;
}
