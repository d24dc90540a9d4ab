// Sentences carry marks: {2} is seat 2's name, {H} a suit and {AC} a card. They are filled in one
// pass, so nothing in a player's name is ever read as a mark.

import {
  BENNY,
  cardName,
  cardText,
  FACE_DOWN,
  printedSuit,
  SUIT_NAMES,
  suitElement,
} from "../web/deck/cards.js";
import { element, unseen } from "../web/elements.js";

export { BENNY, cardName, FACE_DOWN, printedSuit };

const MARK = /\{(\d|[789TJQKA]?[CDHS]|BY)\}/;

/** @param {string} suit */
export const suitName = (suit) => SUIT_NAMES[suit];

/** @param {string} action */
export const cardsOf = (action) =>
  action.split(" ").filter((word) => /^([789TJQKA][CDHS]|BY)$/.test(word));

/** @param {string[]} words */
export const listed = (words) =>
  words.length > 1 ? `${words.slice(0, -1).join(", ")} and ${words.at(-1)}` : words.join("");

/** @param {string[]} cards */
export const theCards = (cards) => listed(cards.map((card) => `the ${cardName(card)}`));

/** @param {number[]} seats */
export const named = (seats) => listed(seats.map((seat) => `{${seat}}`));

/** @param {number} number */
export const figure = (number) => String(number).replace("-", "−");

/** @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : figure(number));

/**
 * @param {number} number
 * @param {string} noun
 */
export const counted = (number, noun) =>
  `${figure(number)} ${noun}${Math.abs(number) === 1 ? "" : "s"}`;

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export class Wording {
  /** @type {import("./types.js").Seating} */
  room = { seats: [] };
  /** @type {{name: string}[]} In the place of the room's. */
  borrowed = [];

  /** @param {number} seat */
  nameOf(seat) {
    const sitter = this.borrowed[seat] ?? this.room.seats[seat];
    return seat === this.room.you ? "You" : sitter?.name || `Seat ${seat + 1}`;
  }

  /**
   * The sentence as it is read aloud.
   * @param {string} text
   */
  say(text) {
    return this.#fill(text, (mark) => SUIT_NAMES[mark] ?? cardName(mark)).join("");
  }

  /**
   * The sentence as it is shown, with suits drawn.
   * @param {string} text
   */
  write(text) {
    return this.#fill(text, symbol);
  }

  /**
   * @template Filled
   * @param {string} text
   * @param {(mark: string) => Filled} fillCard
   */
  #fill(text, fillCard) {
    return text.split(MARK).map((piece, index, pieces) => {
      if (index % 2 === 0) return piece;
      if (!/^\d$/.test(piece)) return fillCard(piece);
      const opens = /^$|[.!?] $/.test(pieces.slice(0, index).join(""));
      return Number(piece) === this.room.you && !opens ? "you" : this.nameOf(Number(piece));
    });
  }
}

/** @param {string} mark */
function symbol(mark) {
  if (mark === BENNY) return cardText(mark);
  const rank = mark.slice(0, -1).replace("T", "10");
  const drawn = element("span", "", rank, suitElement(mark.slice(-1)));
  drawn.ariaHidden = "true";
  const made = element("span", "card-text", drawn, unseen(SUIT_NAMES[mark] ?? cardName(mark)));
  made.dataset.suit = mark.slice(-1);
  return made;
}
