// Timestamps. Countdowns follow the bot's clock, which falls behind when the machine does.

import { el } from "./dom.js";
import { setting } from "./setting.js";

const MAX_GUESS_SECONDS = 2; // the server tells the time every second; when it does not, its clock has stopped
const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};
const locale = () => `${setting.language}-u-nu-latn`; // the bot writes these digits in every language

let told = { now: 0, at: 0 };

export function setClock(now) {
  told = { now, at: performance.now() };
  document.getElementById("today").textContent = new Date(now * 1000).toLocaleDateString("en", STYLES.D);
}

const now = () => told.now + Math.min((performance.now() - told.at) / 1000, MAX_GUESS_SECONDS);

function countdown(moment) {
  const seconds = Math.round(moment - now());
  const [unit, size] = Object.entries(UNITS).find(([, size]) => Math.abs(seconds) >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(locale()).format(Math.round(seconds / size) || 0, unit);
}

export function timestamp(moment, style = "f") {
  if (style === "R") return el("time", { "data-until": moment, dir: "auto" }, countdown(moment));
  return el("time", { dir: "auto" }, new Date(moment * 1000).toLocaleString(locale(), STYLES[style]));
}

export function runCountdowns() {
  for (const each of document.querySelectorAll("time[data-until]")) {
    const text = countdown(Number(each.dataset.until));
    if (each.textContent !== text) each.textContent = text;
  }
}
