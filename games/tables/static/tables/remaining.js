// Cards laid out seat by seat: those left when a hand ends early, and the whole deal afterwards.

import { cardElement } from "../web/deck/cards.js";
import { element, part } from "../web/elements.js";
import { redraw } from "../web/redrawing.js";
import { endedEarly } from "./narration.js";

/** @param {[label: string, cards: HTMLElement[]][]} rows */
export function cardRows(rows) {
  const list = element(
    "dl",
    "card-rows",
    ...rows.map(([label, cards]) =>
      element("div", "", element("dt", "clipped", label), element("dd", "", ...cards)),
    ),
  );
  list.style.setProperty("--count", String(Math.max(...rows.map(([, cards]) => cards.length))));
  return list;
}

/**
 * The tricks that nobody had to play, one to a column, with the card that took each.
 * @param {HTMLElement} felt
 * @param {import("./types.js").Position | null} position
 * @param {import("./wording.js").Wording} wording
 */
export function drawRemaining(felt, position, wording) {
  const root = part(felt, ".felt-remaining");
  root.hidden = !position?.finished;
  if (!position?.finished) return root.replaceChildren();
  const { view, finished } = position;
  const playing = view.dealt_in.filter((seat) => !view.sitting_out.includes(seat));
  const tricks = view.tricks.slice(Math.floor(finished.played / playing.length));
  const cardsOf = (/** @type {number} */ seat) =>
    tricks.flatMap(({ plays, winner }) =>
      plays
        .filter((play) => play.seat === seat)
        .map(({ card }) => {
          const drawn = cardElement(card);
          drawn.classList.toggle("took", seat === winner);
          return drawn;
        }),
    );
  redraw(
    root,
    element("h2", "", wording.say(endedEarly(finished))),
    cardRows(playing.map((seat) => [wording.nameOf(seat), cardsOf(seat)])),
    element("p", "muted", "Tap to see the result"),
  );
}
