// At a table of bots, while waiting for people. The queue's socket holds the player's place.

import { Connection } from "../tables/connection.js";
import { live } from "../tables/live.js";
import { part } from "../web/elements.js";
import { messageOf, post, refreshToken } from "../web/posting.js";

const form = /** @type {HTMLFormElement} */ (part(document, "#meanwhile"));
const { game } = form.dataset;
const connection = new Connection(`/ws/queue/${game}/`, hear, {
  greeting: "waiting",
  pings: false,
});
const stopItem = live.addMenuItem({ label: "Stop waiting for people", onClick: stop });
let asked = false;

function join() {
  connection.stop();
  refreshToken(form);
  form.submit();
}

async function stop() {
  asked = false;
  await post(`/queue/${game}/cancel/`).catch((error) => live.notify(messageOf(error)));
}

/** @param {{type: string, url: string, answer_in?: number}} message */
function hear({ type, url, answer_in }) {
  if (type === "waiting") {
    asked = answer_in !== undefined;
    const actions = [
      { label: "Join them", onClick: join },
      { label: "Stay here", onClick: stop },
    ];
    live.banner("queue", asked ? { text: "A table of people is ready.", actions } : null);
  }
  if (type !== "matched" && type !== "left") return;
  connection.stop();
  stopItem.hidden = true;
  const dismiss = { label: "Stay here", onClick: () => live.banner("queue", null) };
  if (type === "matched") {
    const actions = [{ label: "Go to it", href: url }, dismiss];
    live.banner("queue", { text: "You have a seat at another table.", actions });
  } else if (asked) {
    const actions = [{ label: "Wait again", onClick: join }, dismiss];
    live.banner("queue", { text: "The others could not wait for you.", actions });
  } else {
    live.banner("queue", null);
    live.notify("You are no longer waiting for people.");
  }
}

live.notify("You are still in line. We will ask when a table is ready.");
connection.start();
