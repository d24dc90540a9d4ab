// "Never seat me with this person", in a table's menu.

import { live } from "../tables/live.js";
import { nameAt, onRoom } from "../tables/together/sitters.js";
import { button, element, part } from "../web/elements.js";
import { messageOf, post } from "../web/posting.js";
import { redraw, write } from "../web/redrawing.js";

/** @type {Set<string>} */
const avoided = new Set(JSON.parse(part(document, "#avoided").textContent ?? "[]"));
/** Everyone who has had a seat since the page opened, for people leave. @type {Map<string, string>} */
const met = new Map();
const menuItem = live.addMenuItem({ label: "Never seat me with…", onClick: offer });

function offer() {
  const list = element("ul", "people-list ruled");
  const said = element("p", "hint", "It holds whenever you play online. They are not told.");
  said.role = "status";
  const draw = () => redraw(list, ...[...met].map(([person, name]) => row(person, name)));

  /**
   * @param {string} person
   * @param {string} name
   */
  function row(person, name) {
    const yes = !avoided.has(person);
    const toggle = async () => {
      try {
        await post("/queue/avoided/", { table: live.code, person, yes: String(yes) });
        avoided[yes ? "add" : "delete"](person);
        write(said, `You ${yes ? "will not" : "may"} be seated with ${name} again.`);
        draw();
      } catch (error) {
        write(said, messageOf(error));
      }
    };
    const action = button("button small", toggle, yes ? "Never again" : "Allow again");
    action.ariaLabel = `${action.textContent}: ${name}`;
    return element("li", "", element("bdi", "", name), action);
  }

  draw();
  live.openDialog("Never seat me with", element("div", "stack", list, said));
}

menuItem.hidden = true;
onRoom((room) => {
  for (const [seat, { person }] of room.seats.entries()) {
    if (person && person !== room.me) met.set(person, nameAt(room, seat));
  }
  menuItem.hidden = !room.me || !met.size;
});
