// Discord's markdown, as nodes.

import { el } from "./dom.js";
import { emojiAddress, member, role, setting } from "./setting.js";
import { timestamp } from "./time.js";

// The bot wraps each line of Arabic in an isolate, which the browser skips when it looks for a direction.
const RIGHT_TO_LEFT_ISOLATE = "\u2067";

const mention = (text, attributes) => el("span", { class: "mention", ...attributes }, text);
const link = (href, ...children) => el("a", { href, target: "_blank", rel: "noopener noreferrer" }, ...children);
const styled = (tag, attributes) => (inner) => el(tag, attributes, inline(inner));

export const emoji = (name, id) => el("img", { class: "emoji", alt: `:${name}:`, src: emojiAddress(id) });

// Tried in order, wherever a mark may begin. Each is given its pattern's groups.
const INLINE = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/(``?)(?!`)(.*?[^`])\1(?!`)/y, (_, code) => el("code", {}, code)],
  [/<@!?(\d+)>/y, (id) => mention(`@${member(id)?.name ?? "unknown-user"}`, { "data-member": member(id)?.name })],
  [/<@&(\d+)>/y, (id) => mention(`@${role(id)?.name ?? "unknown-role"}`)],
  [/<#(\d+)>/y, (id) => mention(`#${id === setting.channel.id ? setting.channel.name : "unknown"}`)],
  [/<\/([^:<>]+):\d+>/y, (name) => mention(`/${name}`)],
  [/<a?:(\w+):(\d+)>/y, emoji],
  [/<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y, (moment, style) => timestamp(Number(moment), style)],
  [/\[([^\]]+)\]\(<?(https?:\/\/[^\s)>]+)>?\)/y, (text, href) => link(href, inline(text))],
  [/<(https?:\/\/[^\s>]+)>/y, (href) => link(href, href)],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, (href) => link(href, href)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/y, styled("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/y, styled("u")],
  [/\*(?=\S)((?:\\.|\*\*|[^\\*])+?)(?<=\S)\*(?!\*)/y, styled("em")],
  [/(?<!\w)_((?:\\.|[^\\_])+?)_(?!\w)/y, styled("em")],
  [/~~((?:\\.|[^\\])+?)~~/y, styled("s")],
  [/\|\|((?:\\.|[^\\])+?)\|\|/y, styled("span", { class: "spoiler", tabindex: 0 })],
  [/(.[^\\`<[h*_~|]*)/sy, (text) => text],
];

function inline(text) {
  const nodes = [];
  for (let at = 0; at < text.length;) {
    for (const [pattern, draw] of INLINE) {
      pattern.lastIndex = at;
      const found = pattern.exec(text);
      if (!found) continue;
      at += found[0].length;
      const node = draw(...found.slice(1));
      nodes.push(typeof node === "string" && typeof nodes.at(-1) === "string" ? nodes.pop() + node : node);
      break;
    }
  }
  return nodes;
}

function line(text) {
  let found;
  if ((found = /^(#{1,3}) +(.+)/.exec(text))) return el(`h${found[1].length + 1}`, {}, inline(found[2]));
  if ((found = /^-# +(.+)/.exec(text))) return el("p", { class: "subtext" }, inline(found[1]));
  if ((found = /^> (.*)/.exec(text))) return el("blockquote", {}, line(found[1]));
  if ((found = /^( *)(?:[-*]|(\d+\.)) +(.+)/.exec(text))) {
    return el("p", { class: found[1] ? "item nested" : "item", "data-mark": found[2] ?? "•" }, inline(found[3]));
  }
  return el("p", {}, inline(text));
}

export function markdown(text) {
  const pieces = text.split(/\n?(?<!\\)```(?:[\w+-]*\n)?([^]*?)\n?```\n?/); // the odd ones are code
  const blocks = pieces.flatMap((piece, index) =>
    index % 2 ? el("pre", {}, piece) : piece && piece.split("\n").map(line),
  );
  return el("div", { class: "markdown", dir: text.includes(RIGHT_TO_LEFT_ISOLATE) ? "rtl" : null }, blocks);
}
