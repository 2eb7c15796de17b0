// What seldom changes: the server's members, roles and channel, and the player's commands and language.

export const setting = {
  server: "",
  language: "en",
  channel: {},
  members: [],
  roles: [],
  commands: [],
  adminCommands: [], // that this player lacks
  memberCommands: [],
};

export const member = (id) => setting.members.find((each) => each.id === id);
export const role = (id) => setting.roles.find((each) => each.id === id);

// Another run of the demo gives other files the same addresses, so the browser's cache must not match them.
const visit = Date.now();

export const fileAddress = (url) => `/files${new URL(url, location).pathname}?${visit}`;
export const emojiAddress = (id) => fileAddress(`/emojis/${id}.png`);
