// Each seat's plate: who sits there, what they said, what they have taken, and their clock.

import { cardElement } from "../deck/cards.js";
import { element, icon, refill, unseen } from "./elements.js";
import { cardName, counted } from "./wording.js";

/** @import { GameModule, Seat, Tag, Terms, View } from "./types.js" */

/**
 * Clockwise from the viewer, by the number of seats.
 * @type {Record<number, string[]>}
 */
const PLACES = {
  3: ["bottom", "left", "right"],
  4: ["bottom", "left", "top", "right"],
  5: ["bottom", "left", "top-left", "top-right", "right"],
};
const BUBBLE_SECONDS = 5;

/**
 * @param {number} seat
 * @param {View} view
 */
export function placeOf(seat, view) {
  const seats = view.counts.length;
  return PLACES[seats][(seat - (view.seat ?? 0) + seats) % seats];
}

export class Seats {
  /** @type {number[] | null} */
  connected = null;
  #wording;
  #terms;
  #seats;

  /**
   * @param {HTMLElement} root
   * @param {import("./wording.js").Wording} wording
   * @param {Terms} terms
   */
  constructor(root, wording, terms) {
    this.#wording = wording;
    this.#terms = terms;
    this.#seats = terms.teams.flat().map((_, seat) => {
      const parts = {
        cards: element("div", "seat-cards"),
        plate: element("div", "plate"),
        tags: element("div", "seat-tags"),
        clock: element("span", "seat-clock"),
      };
      const badge = element("div", "seat-badge", parts.plate, parts.clock);
      const whole = element("div", "felt-seat", parts.cards, badge, parts.tags);
      whole.setAttribute("role", "group");
      whole.dataset.seat = String(seat);
      whole.dataset.team = String(terms.teams.findIndex((team) => team.includes(seat)));
      parts.clock.setAttribute("role", "timer");
      parts.clock.hidden = true;
      root.append(whole);
      return { ...parts, badge, whole };
    });
  }

  /** @param {number} seat */
  plateOf = (seat) => this.#seats[seat].plate;

  /**
   * @param {View} view
   * @param {GameModule} game
   * @param {{guessed: string[], withPoints: boolean}} extras
   */
  draw(view, game, { guessed, withPoints }) {
    for (const [seat, { whole, cards, plate, tags }] of this.#seats.entries()) {
      const place = placeOf(seat, view);
      const out = game.sitsOut(view, seat);
      whole.dataset.place = place;
      whole.ariaLabel = this.#wording.nameOf(seat);
      whole.classList.toggle("to-act", seat === view.to_act);
      whole.classList.toggle("sits-out", out);

      const open = place === "bottom" ? undefined : view.exposed?.hands[seat];
      const backs = place === "bottom" || out ? 0 : view.counts[seat];
      cards.classList.toggle("open", Boolean(open?.length));
      refill(cards, ...(open?.map((card) => openCard(card, guessed)) ?? closedCards(backs)));

      const points = withPoints && view.taken[seat] ? game.cardPoints(view, seat) : null;
      refill(plate, ...this.#plate(seat, view, points));
      /** @type {Tag[]} */
      const dealer = seat === view.dealer ? [{ text: "Dealer" }] : [];
      const all = [...dealer, ...game.tags(view, seat), ...this.#presence(seat, view)];
      refill(tags, ...all.map((tag) => this.#tag(tag)));
    }
  }

  /**
   * @param {number | null} seat Whose clock is running.
   * @param {number | null} seconds
   */
  drawClock(seat, seconds) {
    for (const [other, { clock }] of this.#seats.entries()) {
      clock.hidden = other !== seat || seconds === null;
      if (other !== seat || seconds === null) continue;
      clock.classList.toggle("urgent", seconds <= 10);
      refill(clock, String(seconds), unseen(" seconds left"));
    }
  }

  /**
   * @param {number} seat
   * @param {string} text
   */
  say(seat, text) {
    const badge = this.#seats[seat]?.badge;
    const bubble = element("span", "seat-bubble", element("span", "", text));
    bubble.ariaHidden = "true";
    badge?.querySelector(".seat-bubble")?.remove();
    badge?.append(bubble);
    setTimeout(() => bubble.remove(), BUBBLE_SECONDS * 1000);
  }

  /**
   * @param {number} seat
   * @param {View} view
   * @param {number | null} points
   */
  #plate(seat, view, points) {
    const sitter = this.#wording.room.seats[seat];
    const name = this.#wording.nameOf(seat);
    const face = element("span", "plate-face", sitter?.bot ? icon("bot") : initial(sitter, name));
    face.ariaHidden = "true";
    const title = element("span", "plate-name", name);
    title.title = sitter?.level ? `${name}, ${sitter.level} bot` : name;
    const tricks = element(
      "span",
      view.taken[seat] ? "some" : "",
      counted(view.taken[seat], "trick"),
    );
    if (points !== null) tricks.append(` (${points}`, unseen(" points"), ")");
    // Where everyone plays for themselves, the score belongs on the plate.
    const solo = this.#terms.teams.length === this.#seats.length;
    const score = solo && element("span", "", counted(view.scores[seat], this.#terms.score_word));
    return [
      face,
      title,
      sitter?.bot ? unseen("bot") : null,
      element("span", "plate-tally", tricks, " ", score),
      seat === view.to_act && unseen("to act"),
    ];
  }

  /**
   * @param {number} seat
   * @param {View} view
   * @returns {Tag[]}
   */
  #presence(seat, view) {
    const sitter = this.#wording.room.seats[seat];
    if (sitter?.status === "away") return [{ text: "Stand-in", kind: "trouble" }];
    if (sitter?.status === "left") return [{ text: "Left", kind: "trouble" }];
    if (sitter?.status === "joining") return [{ text: "Joining" }];
    if (sitter?.status !== "here") return [];
    if (this.connected && !this.connected.includes(seat) && seat !== view.seat) {
      return [{ text: "Offline", kind: "trouble" }];
    }
    return sitter.ready && view.winners.length ? [{ text: "Ready", kind: "role" }] : [];
  }

  /** @param {Tag} tag */
  #tag({ text, kind }) {
    return element("span", `seat-tag ${kind ?? ""}`, ...this.#wording.write(text));
  }
}

/**
 * @param {Seat | undefined} sitter
 * @param {string} name
 */
const initial = (sitter, name) => [...(sitter?.name || name)][0].toUpperCase();

/**
 * @param {string} card
 * @param {string[]} guessed
 */
function openCard(card, guessed) {
  const face = cardElement(card);
  if (guessed.includes(card)) face.ariaLabel = `${cardName(card)}, guessed`;
  return element("span", guessed.includes(card) ? "guessed" : "", face);
}

/** @param {number} count */
function closedCards(count) {
  return Array.from({ length: count }, () => {
    const holder = element("span", "", cardElement("??"));
    holder.ariaHidden = "true";
    return holder;
  });
}
