// The list of messages.

import { component, download } from "./components.js";
import { el, morph } from "./dom.js";
import { markdown } from "./markdown.js";
import { avatar, memberName } from "./people.js";
import { member, setting } from "./setting.js";
import { timestamp } from "./time.js";

// A touch's click comes a little after the finger lifts.
const RELEASE_AFTER_MS = { click: 0, pointercancel: 0, contextmenu: 0, blur: 0, pointerup: 150 };
const chat = document.getElementById("chat");

let drawn = new Map(); // by message id: its node, and the JSON that it was drawn from
let drawnFor = null;
let released = Promise.resolve();
let act;

const messageId = (node) => node.closest("article").dataset.id;
const choose = (node, custom_id, values) => act({ type: "Choose", message: messageId(node), custom_id, values });

function body(message, author) {
  if (message.thinking) return [el("p", { class: "thinking" }, `${author.name} is thinking…`)];
  return [
    message.content &&
      (author.kind === "bot" ? markdown(message.content) : el("p", { class: "said", dir: "auto" }, message.content)),
    ...message.components.map((part) => component(part, choose)),
    ...message.files.map((file) => download(file.url, file.filename, file.size)),
  ];
}

function article(message) {
  const author = member(message.author);
  const tag = { bot: "APP", friend: "SCRIPTED", guest: "SCRIPTED" }[author.kind];
  const dismiss = el("button", { class: "dismiss" }, "Dismiss message");
  const look = `${message.private ? "private" : "public"}${message.pinged ? " pinged" : ""}`;
  return el(
    "article",
    { class: look, "data-id": message.id, tabindex: -1 },
    message.command &&
      el("p", { class: "asked" }, memberName(member(message.asker)), " used ", el("b", {}, message.command)),
    avatar(author),
    el(
      "p",
      { class: "byline" },
      memberName(author),
      tag && el("span", { class: author.kind }, tag),
      timestamp(message.sent, "t"),
    ),
    el("div", { class: "body stack" }, body(message, author)),
    message.private && el("p", { class: "only-you" }, "Only you can see this · ", dismiss),
  );
}

// A frame is shown only once its pictures are ready, so nothing flashes or changes size afterwards.
const loaded = (node) => Promise.allSettled([...node.querySelectorAll("img")].map((image) => image.decode()));

function reveal(node) {
  const scroller = chat.parentElement;
  scroller.scrollTop = 0; // which is the bottom, as the column is reversed
  if (node.getBoundingClientRect().top < scroller.getBoundingClientRect().top) node.scrollIntoView({ block: "start" });
}

export async function drawChat({ player, messages }) {
  const looks = JSON.stringify([setting.language, setting.members.map((each) => each.roles)]);
  const entries = messages.map((message) => {
    const json = JSON.stringify(message) + looks;
    const old = drawn.get(message.id);
    return { message, json, old, fresh: old?.json === json ? null : article(message) };
  });
  await Promise.all(entries.filter((each) => each.fresh).map((each) => loaded(each.fresh)));
  await released;

  const kept = new Set(messages.map((message) => message.id));
  for (const [id, { node }] of drawn) if (!kept.has(id)) node.remove();
  drawn = new Map();
  let previous = null;
  let answer = null;
  for (const { message, json, old, fresh } of entries) {
    const node = old?.node ?? fresh;
    if (!old) previous ? previous.after(node) : chat.prepend(node);
    else if (fresh) morph(node, fresh);
    const isMine = member(message.asker ?? message.author).name === player;
    if (isMine && (!old || (old.thinking && fresh))) answer = node;
    drawn.set(message.id, { node, json, thinking: message.thinking });
    previous = node;
  }
  if (drawnFor !== player) chat.parentElement.scrollTop = 0;
  else if (answer) reveal(answer);
  drawnFor = player;
}

// Nothing moves between a press and its click: the button that was under the finger is the one that is sent.
function holdStill() {
  released = new Promise((resolve) => {
    const over = new AbortController();
    over.signal.addEventListener("abort", resolve);
    for (const [event, wait] of Object.entries(RELEASE_AFTER_MS)) {
      addEventListener(event, () => setTimeout(() => over.abort(), wait), { signal: over.signal });
    }
  });
}

export function startChat(send) {
  act = send;
  chat.addEventListener("pointerdown", ({ target }) => target.closest("button") && holdStill());
  chat.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (button?.dataset.customId)
      act({ type: "Press", message: messageId(button), custom_id: button.dataset.customId });
    else if (button?.matches(".dismiss")) act({ type: "Dismiss", message: messageId(button) });
  });
}
