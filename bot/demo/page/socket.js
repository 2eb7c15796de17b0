// The line to the server. It answers actions in order, so the oldest one that waits owns the next answer.

import { setClock } from "./time.js";

const RECONNECT_MS = 1000;
const STOPPED = "The demo has stopped. Start it again in the terminal.";

export function connect(player, { onSetting, onView, onClose }) {
  const socket = new WebSocket(`ws://${location.host}/socket?as=${encodeURIComponent(player)}`);
  const opened = new Promise((resolve) => socket.addEventListener("open", resolve));
  const waiting = [];
  let inbox = Promise.resolve(); // drawing waits for pictures, and what comes after a frame waits for it
  let newestView;

  socket.addEventListener("message", ({ data }) => {
    const { now, setting, view, answer } = JSON.parse(data);
    setClock(now);
    newestView = view ?? newestView;
    const handle = async () => {
      if (setting) onSetting(setting);
      if (newestView) {
        const next = newestView;
        newestView = null;
        await onView(next);
      }
      if (answer) waiting.shift()(answer);
    };
    inbox = inbox.then(handle).catch((error) => {
      reportError(error);
      if (answer) waiting.shift()({ error: `The page failed to draw that: ${error}` });
    });
  });

  socket.addEventListener("close", async () => {
    await inbox;
    for (const resolve of waiting.splice(0)) resolve({ error: STOPPED });
    onClose(STOPPED);
    const look = () =>
      fetch("/", { method: "HEAD" }).then(
        () => location.reload(),
        () => setTimeout(look, RECONNECT_MS),
      );
    setTimeout(look, RECONNECT_MS);
  });

  return (action) =>
    new Promise((resolve) => {
      if (socket.readyState > WebSocket.OPEN) return resolve({ error: STOPPED });
      waiting.push(resolve);
      opened.then(() => socket.send(JSON.stringify(action)));
    });
}
