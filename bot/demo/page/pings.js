// A ping calls for attention until its player has had it in view: by a bar for this player, and a dot for the others.

const [bar, scroller] = ["unseen", "scroller"].map((id) => document.getElementById(id));

let seen = null; // by player: the ids of the messages
let latest = null; // view

const unseen = (name) => latest.pings[name].filter((id) => !seen[name].has(id));
const article = (id) => scroller.querySelector(`article[data-id="${id}"]`);

// A message is in view once its text begins there. One that is taller than the chat may never be in it whole.
function isInView(node) {
  const [{ top, height }, frame] = [node.querySelector(".body"), scroller].map((each) => each.getBoundingClientRect());
  return top >= frame.top - 1 && top + Math.min(height, 40) <= frame.bottom + 1;
}

function update() {
  if (!latest) return;
  const { player } = latest;
  const drawn = () => unseen(player).filter(article);
  for (const id of drawn()) if (isInView(article(id))) seen[player].add(id);
  const [id] = drawn();
  bar.hidden = !id;
  if (id) {
    const isAbove = article(id).getBoundingClientRect().top < scroller.getBoundingClientRect().top;
    bar.textContent = `${isAbove ? "↑" : "↓"} You were mentioned. Jump to the message`;
    bar.value = id;
  }
  for (const each of document.querySelectorAll("#players button")) {
    const isCalled = each.value !== player && unseen(each.value).length > 0;
    each.classList.toggle("pinged", isCalled);
    each.title = isCalled ? `${each.value} was mentioned` : "";
  }
}

// Pings from before the page was opened count as seen.
export function notePings(view) {
  seen ??= Object.fromEntries(Object.entries(view.pings).map(([name, ids]) => [name, new Set(ids)]));
  latest = view;
  update();
}

scroller.addEventListener("scroll", update);
bar.addEventListener("click", () => {
  const node = article(bar.value);
  node.scrollIntoView({ block: "start" });
  node.focus({ preventScroll: true });
  update();
});
