// A message's components, by Discord's type numbers.

import { el } from "./dom.js";
import { emoji, markdown } from "./markdown.js";
import { messageMenu } from "./menus.js";
import { fileAddress } from "./setting.js";

const STYLES = { 1: "primary", 3: "success", 4: "danger" };

function button(part) {
  const icon = part.emoji && (part.emoji.id ? emoji(part.emoji.name, part.emoji.id) : part.emoji.name);
  const face = [icon, part.label && el("span", { dir: "auto" }, part.label)];
  const look = `button ${STYLES[part.style] ?? "secondary"}`;
  if (/^https?:/.test(part.url))
    return el("a", { class: look, href: part.url, target: "_blank", rel: "noreferrer" }, face);
  return el("button", { class: look, "data-custom-id": part.custom_id, disabled: part.disabled }, face);
}

const picture = ({ media, description }, look) =>
  el("img", { class: look, src: fileAddress(media.url), alt: description ?? "" });

export function download(url, name, size) {
  const bytes = size < 1024 ? `${size} bytes` : `${(size / 1024).toFixed(1)} KB`;
  return el(
    "div",
    { class: "file" },
    el("a", { href: fileAddress(url), download: name }, name),
    el("small", {}, bytes),
  );
}

export function component(part, choose) {
  const inner = () => part.components.map((each) => component(each, choose));
  switch (part.type) {
    case 1:
      return el("div", { class: "row" }, inner());
    case 2:
      return button(part);
    case 3:
    case 5:
    case 6:
    case 7:
    case 8:
      return messageMenu(part, (form, values) => choose(form, part.custom_id, values));
    case 9:
      return el("div", { class: "section" }, el("div", { class: "stack" }, inner()), component(part.accessory, choose));
    case 10:
      return markdown(part.content);
    case 11:
      return picture(part, "thumbnail");
    case 12:
      return el(
        "div",
        { class: "gallery" },
        part.items.map((item) => picture(item, "picture")),
      );
    case 13:
      return download(part.file.url, part.name, part.size);
    case 14:
      return el("hr", {
        class: `${part.spacing === 2 ? "large" : "small"} ${part.divider === false ? "blank" : "line"}`,
      });
    case 17: {
      const container = el("div", { class: "container stack" }, inner());
      if (part.accent_color != null) {
        container.style.setProperty("--accent", `#${part.accent_color.toString(16).padStart(6, "0")}`);
      }
      return container;
    }
    default:
      return el("p", { class: "subtext" }, `The demo cannot draw a component of type ${part.type}.`);
  }
}
