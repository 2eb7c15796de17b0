// The menu on a member's name: their roles, and the bot's commands for a member.

import { el } from "./dom.js";
import { avatar, memberName, roleTags } from "./people.js";
import { setting } from "./setting.js";

const [dialog, listSwitch] = ["member", "show-members"].map((id) => document.getElementById(id));

// On a narrow page the list of members covers the chat, so it shows only when asked for.
const showList = (isShown) => listSwitch.setAttribute("aria-expanded", isShown);

function open(who, act) {
  function use(name) {
    showList(false);
    act({ type: "MemberCommand", name, member: who.name });
  }
  const command = (name) => el("button", { class: "button primary", onclick: () => use(name) }, name);
  const heading = el("div", {}, el("h2", { id: "member-name" }, memberName(who)), roleTags(who));
  const close = el("button", { class: "button secondary" }, "Close");
  dialog.replaceChildren(
    el(
      "form",
      { method: "dialog" },
      el("div", { class: "member" }, avatar(who), heading),
      el("div", { class: "row" }, setting.memberCommands.map(command), close),
    ),
  );
  dialog.showModal();
}

export function startMemberMenu(act) {
  function onName(event) {
    const name = event.target.closest("[data-member]")?.dataset.member;
    if (!name || event.target.closest("dialog")) return;
    event.preventDefault();
    open(
      setting.members.find((each) => each.name === name),
      act,
    );
  }
  addEventListener("click", onName);
  addEventListener("contextmenu", onName);
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  listSwitch.addEventListener("click", () => showList(listSwitch.ariaExpanded !== "true"));
  addEventListener("pointerdown", ({ target }) => target.closest("#members, #show-members, dialog") || showList(false));
}
