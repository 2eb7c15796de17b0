// Joins the parts of the page.

import { drawChat, startChat } from "./chat.js";
import { startComposer } from "./composer.js";
import { keepFocus } from "./focus.js";
import { openForm } from "./form.js";
import { startMemberMenu } from "./member.js";
import { drawPeople, markPlayer } from "./people.js";
import { notePings } from "./pings.js";
import { setting } from "./setting.js";
import { connect } from "./socket.js";
import { runCountdowns } from "./time.js";

const chat = document.getElementById("chat");

let unanswered = 0;

function notify(text) {
  document.getElementById("notice").textContent = text;
}

function markBusy(change) {
  unanswered += change;
  chat.setAttribute("aria-busy", unanswered > 0);
}

// A quiet action's caller shows its error, if it is to be shown.
async function act(action, { quiet = false } = {}) {
  if (!quiet) notify("");
  markBusy(+1);
  const answer = await send(action);
  if (answer.error && !quiet) notify(answer.error);
  if (answer.form) openForm(answer.form, act);
  markBusy(-1);
  return answer;
}

// The address holds the player, so a reload keeps them and two tabs can be two people.
const send = connect(new URLSearchParams(location.search).get("as") ?? "", {
  onSetting(told) {
    Object.assign(setting, told);
    document.getElementById("channel").textContent = setting.channel.name;
    document.getElementById("server").textContent = setting.server;
    drawPeople((player) => {
      history.replaceState(null, "", `?as=${encodeURIComponent(player)}`);
      act({ type: "Switch", player });
    });
    document.getElementById("box").disabled = false;
  },
  async onView(view) {
    await drawChat(view);
    markPlayer(view.player);
    notePings(view);
    keepFocus();
    markBusy(0);
  },
  onClose: notify,
});

startChat(act);
startComposer(act, notify);
startMemberMenu(act);
for (const each of document.querySelectorAll("#skip button"))
  each.addEventListener("click", () => act({ type: "Skip", days: Number(each.value) }));
setInterval(runCountdowns, 200);
