// Joins the parts of the page.

import { drawChat, startChat } from "./chat.js";
import { startComposer } from "./composer.js";
import { openForm } from "./form.js";
import { drawPeople, markPlayer } from "./people.js";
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
    drawPeople((player) => {
      history.replaceState(null, "", `?as=${encodeURIComponent(player)}`);
      act({ type: "Switch", player });
    });
    startComposer(act, notify);
    document.getElementById("box").disabled = false;
  },
  async onView(view) {
    await drawChat(view);
    markPlayer(view.player);
    markBusy(0);
  },
  onClose: notify,
});

startChat(act);
setInterval(runCountdowns, 200);
