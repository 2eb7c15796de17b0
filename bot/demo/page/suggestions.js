// What may come next in a command line. Each suggestion has the whole `line` that choosing it gives.

import { setting } from "./setting.js";
import { KINDS, parse } from "./typed.js";

const has = (text, part) => text.toLowerCase().includes(part.toLowerCase());

// By the alphabet, /casino's subcommands would hide the ways to play.
const FIRST = ["help", "solo", "blackjack", "crowd", "duel", "tournament", "train"];
const LAST = /^(casino|moderate)\b/;
const rank = (name) => (FIRST.includes(name) ? FIRST.indexOf(name) : FIRST.length + LAST.test(name));

function commands(line) {
  const typed = line.slice(1).toLowerCase();
  const found = setting.commands.filter(({ name }) => has(name, typed));
  found.sort((a, b) => b.name.startsWith(typed) - a.name.startsWith(typed) || rank(a.name) - rank(b.name));
  return found.map(({ name, description, options }) => ({
    title: `/${name}`,
    detail: description,
    line: `/${name} ${options[0]?.required ? `${options[0].name}:` : ""}`,
  }));
}

const names = (options, before) =>
  options.map(({ name, description, required }) => ({
    title: `${name}:`,
    detail: required ? description : `${description} (optional)`,
    line: `${before}${name}:`,
  }));

function knownValues({ type, choices }) {
  if (choices?.length) return choices;
  if (type === KINDS.BOOLEAN) return ["True", "False"];
  if (type === KINDS.CHANNEL) return [`#${setting.channel.name}`];
  if (type === KINDS.ROLE) return setting.roles.map(({ name }) => `@${name}`);
  if (type !== KINDS.USER && type !== KINDS.MENTIONABLE) return [];
  return setting.members.filter(({ kind }) => kind !== "bot").map(({ name }) => `@${name}`);
}

async function values(line, { command, values: filled, last: { option, from } }, ask) {
  const typed = line.slice(from).trim();
  const before = line.slice(0, from);
  if (option.type === KINDS.FILE) return [{ title: "Choose a file…", line: before, isFile: true }];
  if (!option.autocomplete) {
    return knownValues(option)
      .filter((each) => has(each, typed))
      .map((each) => ({ title: each, line: `${before}${each} ` }));
  }
  const others = Object.fromEntries(Object.entries(filled).filter(([name]) => name !== option.name));
  const { choices = [] } = await ask({ type: "Suggest", name: command.name, option: option.name, typed, others });
  return choices.map(({ name, value }) => ({ title: name, dir: "auto", line: `${before}${value} ` }));
}

export async function suggest(line, ask) {
  if (!line.startsWith("/")) return { items: [] };
  const parsed = parse(line);
  if (!parsed || !line.startsWith(" ", parsed.command.name.length + 1))
    return { heading: "Commands", items: commands(line) };
  const { command, last } = parsed;
  const heading = `/${command.name} · ${command.description}`;
  const unused = command.options.filter((each) => !(each.name in parsed.values));
  const word = /\S*$/.exec(line)[0];
  if (!word && (!last || last.option.name in parsed.values)) return { heading, items: names(unused, line) };
  const earlier = parse(line.slice(0, line.length - word.length));
  const begun = command.options.filter(({ name }) => word && name.startsWith(word) && !(name in earlier.values));
  const next = names(begun, line.slice(0, line.length - word.length));
  if (!last) return { heading, items: next };
  // The last word of `start:in 2 h` may begin the option `house`, or go on with the start.
  const items = [...next, ...(await values(line, parsed, ask))];
  return { heading: next.length ? heading : `${last.option.name} · ${last.option.description}`, items };
}
