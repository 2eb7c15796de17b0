// The box at the bottom. Enter sends the line as it stands, whatever the suggestions are doing.

import { el } from "./dom.js";
import { setting } from "./setting.js";
import { suggest } from "./suggestions.js";
import { KINDS, parse } from "./typed.js";

const MAX_FILE_BYTES = 10 * 2 ** 20;
const ASK_EVERY_MS = 400; // a request for every key would use up the player's share of the bot
const [box, list, upload] = ["box", "suggestions", "upload"].map((id) => document.getElementById(id));

let items = [];
let highlighted = -1;
let asked = 0; // counts requests for suggestions, so that a late answer to an earlier one is ignored
let nextAskAt = 0;
let refreshed = Promise.resolve();
let file = null; // the last one chosen: its name and its content in base64
let act, notify;

function show({ heading, items: offered = [] }) {
  items = offered;
  const row = (item, index) =>
    el(
      "div",
      { role: "option", id: `suggestion-${index}`, onclick: () => accept(item) },
      el("b", { dir: item.dir }, item.title),
      item.detail && el("span", { dir: "auto" }, item.detail),
    );
  list.replaceChildren(el("p", {}, heading), ...items.map(row));
  list.hidden = !heading || (heading === "Commands" && !items.length);
  list.scrollTop = 0;
  box.setAttribute("aria-expanded", !list.hidden);
  highlight(-1);
}

function close() {
  asked++;
  show({});
}

function highlight(index) {
  highlighted = index;
  const rows = list.querySelectorAll("[role=option]");
  rows.forEach((row, each) => row.setAttribute("aria-selected", each === index));
  rows[index]?.scrollIntoView({ block: "nearest" });
  box.setAttribute("aria-activedescendant", rows[index]?.id ?? "");
}

function refresh() {
  const mine = ++asked;
  async function askTheBot(action) {
    await new Promise((resolve) => setTimeout(resolve, nextAskAt - performance.now()));
    if (mine !== asked) return {};
    nextAskAt = performance.now() + ASK_EVERY_MS;
    return act(action, { quiet: true });
  }
  highlight(-1);
  refreshed = suggest(box.value, askTheBot).then((found) => mine === asked && show(found));
}

// Tab waits for the suggestions that go with the last key, or it would put an older line back.
async function acceptOnTab() {
  const mine = asked;
  await refreshed;
  if (mine === asked && items.length) accept(items[Math.max(highlighted, 0)]);
}

function write(line) {
  box.value = line;
  box.focus();
  refresh();
}

function accept(item) {
  write(item.line);
  if (item.isFile) upload.click();
}

function readFile() {
  const [picked] = upload.files;
  if (!picked) return;
  if (picked.size > MAX_FILE_BYTES) {
    upload.value = "";
    return notify("That file is over 10 MB.");
  }
  const reader = new FileReader();
  reader.onload = () => {
    file = { name: picked.name, content: reader.result.split(";base64,")[1] ?? "" };
    write(`${box.value}${picked.name} `);
    notify("");
  };
  reader.onerror = () => notify("That file cannot be read.");
  reader.onloadend = () => (upload.value = "");
  reader.readAsDataURL(picked);
}

// The action for a command line, or nothing if the line needs more, which is then asked for.
function commandIn(line) {
  const parsed = parse(line);
  const withheld = setting.adminCommands.some((name) => `${line} `.startsWith(`/${name.split(" ")[0]} `));
  if (!parsed && withheld) return notify("Only an admin has that command. Play as Ana to use it.");
  if (!parsed) return items.length ? accept(items[0]) : notify(`There is no command ${line}. Type / to see them all.`);
  const { command, values, last, extra } = parsed;
  if (extra) return notify(`/${command.name} has no option for “${extra}”.`);
  const missing = command.options.find((each) => each.required && !(each.name in values));
  if (missing) {
    notify(`/${command.name} needs its ${missing.name}.`);
    const isAsked = last?.option === missing || line.includes(` ${missing.name}:`);
    return accept({ line: isAsked ? line : `${line} ${missing.name}:`, isFile: missing.type === KINDS.FILE });
  }
  const files = {};
  for (const { name, type } of command.options) {
    if (type !== KINDS.FILE || !file || values[name] !== file.name.trim()) continue;
    files[name] = file;
    delete values[name];
  }
  return { type: "Command", name: command.name, options: values, files };
}

async function send(event) {
  event.preventDefault();
  const line = box.value.trim();
  const action = line.startsWith("/") ? commandIn(line) : line && { type: "Say", text: line };
  if (!action) return;
  box.value = "";
  close();
  const { error } = await act(action);
  if (error && !box.value) box.value = line;
}

function onKey(event) {
  if (event.isComposing) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Escape") close();
  else if (!items.length) return;
  else if (step) highlight((Math.max(highlighted, step < 0 ? 0 : -1) + step + items.length) % items.length);
  else if (event.key === "Tab" && !event.shiftKey) acceptOnTab();
  else if (event.key === "Enter" && highlighted >= 0) accept(items[highlighted]);
  else return;
  event.preventDefault();
}

export function startComposer(sendAction, showNotice) {
  [act, notify] = [sendAction, showNotice];
  box.form.addEventListener("submit", send);
  box.addEventListener("input", () => (notify(""), refresh()));
  box.addEventListener("keydown", onKey);
  upload.addEventListener("change", readFile);
  list.addEventListener("mousedown", (event) => event.preventDefault()); // the box keeps the focus
  document.getElementById("slash").addEventListener("click", () => (list.hidden ? write(box.value || "/") : close()));
  addEventListener("pointerdown", ({ target }) => target.closest("footer") || close());
  addEventListener("keydown", ({ key, target }) => key === "/" && !target.closest("input, dialog") && box.focus());
}
