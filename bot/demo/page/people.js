// Avatars, the member list and the switch between players.

import { el } from "./dom.js";
import { setting } from "./setting.js";

export function avatar(who) {
  if (who.kind === "bot") return el("img", { class: "avatar", src: "dealer.svg", alt: "" });
  const face = el("span", { class: "avatar", "aria-hidden": "true", "data-initial": who.name[0] });
  face.style.setProperty("--hue", (setting.members.indexOf(who) * 67 + 335) % 360);
  return face;
}

const ofKind = (kind) => setting.members.filter((each) => each.kind === kind);

export function drawPeople(switchTo) {
  const choice = ({ name }) => el("button", { value: name, onclick: () => switchTo(name) }, name);
  document.getElementById("players").replaceChildren(el("span", {}, "Play as"), ...ofKind("player").map(choice));
  const groups = { bot: "The bot", player: "You can be", friend: "Scripted friends", guest: "Scripted guests" };
  const listed = Object.entries(groups).flatMap(([kind, title]) => {
    const rows = ofKind(kind).map((who) => el("p", {}, avatar(who), who.name));
    return rows.length ? [el("h3", {}, title), ...rows] : [];
  });
  document.getElementById("members").replaceChildren(el("h2", {}, setting.server), ...listed);
}

export function markPlayer(name) {
  for (const each of document.querySelectorAll("#players button"))
    each.setAttribute("aria-pressed", each.value === name);
}
