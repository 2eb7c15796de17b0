// Avatars, the member list and the switch between players.

import { el } from "./dom.js";
import { role, setting } from "./setting.js";

export function avatar(who) {
  if (who.kind === "bot") return el("img", { class: "avatar", src: "dealer.svg", alt: "" });
  const face = el("span", { class: "avatar", "aria-hidden": "true", "data-initial": who.name[0] });
  face.dataset.member = who.name;
  face.style.setProperty("--hue", (setting.members.indexOf(who) * 67 + 335) % 360);
  return face;
}

function coloured(node, colour) {
  if (colour) node.style.color = colour;
  return node;
}

export function memberName(who) {
  const name = el("span", { class: "name", "data-member": who.kind !== "bot" && who.name }, who.name);
  return coloured(name, who.roles.map((id) => role(id).colour).find(Boolean));
}

export function roleTags(who) {
  const tags = who.roles.map(role).map(({ name, colour }) => coloured(el("span", {}, name), colour));
  return el("span", { class: "roles" }, tags);
}

const ofKind = (kind) => setting.members.filter((each) => each.kind === kind);

function listed(who) {
  const face = [avatar(who), el("span", {}, memberName(who), roleTags(who))];
  if (who.kind === "bot") return el("p", { class: "member" }, face);
  return el("button", { class: "member", "data-member": who.name, "aria-label": `${who.name}'s menu` }, face);
}

export function drawPeople(switchTo) {
  const players = document.getElementById("players");
  const choice = ({ name }) => el("button", { value: name, onclick: () => switchTo(name) }, name);
  if (!players.children.length) players.append(el("span", {}, "Play as"), ...ofKind("player").map(choice));
  const groups = { bot: "The bot", player: "You can be", friend: "Scripted friends", guest: "Scripted guests" };
  const rows = Object.entries(groups).flatMap(([kind, title]) =>
    ofKind(kind).length ? [el("h3", {}, title), ...ofKind(kind).map(listed)] : [],
  );
  document.getElementById("people").replaceChildren(...rows);
}

export function markPlayer(name) {
  for (const each of document.querySelectorAll("#players button"))
    each.setAttribute("aria-pressed", each.value === name);
}
