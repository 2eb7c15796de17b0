// What the server says once: its members, roles, channel and commands.

export const setting = { server: "", channel: {}, members: [], roles: [], commands: [] };

export const member = (id) => setting.members.find((each) => each.id === id);

// Another run of the demo gives other files the same addresses, so the browser's cache must not match them.
const visit = Date.now();

export const fileAddress = (url) => `/files${new URL(url, location).pathname}?${visit}`;
export const emojiAddress = (id) => fileAddress(`/emojis/${id}.png`);
