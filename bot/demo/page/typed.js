// Reads a command line: `/give player:Ben amount:50`, or `/give Ben 50` with the options in their order.

import { setting } from "./setting.js";

export const KINDS = { BOOLEAN: 5, USER: 6, CHANNEL: 7, ROLE: 8, MENTIONABLE: 9, FILE: 11 };

// Returns the command, its values by name, any `extra` text that no option takes, and `last`: the option at the end
// of the line, with where its value starts. Null if the line names no command.
export function parse(line) {
  const command = setting.commands.find(({ name }) => `${line.toLowerCase()} `.startsWith(`/${name} `));
  if (!command) return null;
  const start = command.name.length + 1;
  const option = (name) => command.options.find((each) => each.name === name);
  const names = [...line.matchAll(/(?<=\s)([\w-]+):/g)].filter((found) => option(found[1]));
  const values = {};
  let last = null;
  let extra = "";

  const unnamed = command.options.filter((each) => !names.some((found) => found[1] === each.name));
  const end = names[0]?.index ?? line.length;
  for (const [index, word] of [...line.slice(start, end).matchAll(/\S+/g)].entries()) {
    if (!unnamed.length || /^[a-z_]+:/i.test(word[0])) {
      extra = word[0];
      break;
    }
    if (index < unnamed.length) last = { option: unnamed[index], from: start + word.index };
    values[last.option.name] = line.slice(last.from, start + word.index + word[0].length);
  }
  names.forEach((found, index) => {
    last = { option: option(found[1]), from: found.index + found[0].length };
    const value = line.slice(last.from, names[index + 1]?.index).trim();
    if (value) values[found[1]] = value;
  });
  return { command, values, last, extra };
}
