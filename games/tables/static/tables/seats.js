// Each seat's plate: who sits there, what they said, what they have taken, and their clock.

import { cardElement } from "../web/deck/cards.js";
import { redraw } from "../web/redrawing.js";
import { element, unseen } from "./elements.js";
import { face } from "./faces.js";
import { piles } from "./facts.js";
import { cardName, figure } from "./wording.js";

/** @import { GameModule, Tag, Terms, View } from "./types.js" */

/**
 * Clockwise from the viewer, by the number of seats.
 * @type {Record<number, string[]>}
 */
const PLACES = {
  3: ["bottom", "left", "right"],
  4: ["bottom", "left", "top", "right"],
  5: ["bottom", "left", "top-left", "top-right", "right"],
  6: ["bottom", "left", "upper-left", "top", "upper-right", "right"],
  7: ["bottom", "left", "upper-left", "top-left", "top-right", "upper-right", "right"],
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
  #root;
  /** @type {ReturnType<typeof emptySeat>[]} */
  #seats = [];

  /**
   * @param {HTMLElement} root
   * @param {import("./wording.js").Wording} wording
   * @param {Terms} terms
   */
  constructor(root, wording, terms) {
    this.#wording = wording;
    this.#terms = terms;
    this.#root = root;
  }

  /** @param {number} seat */
  plateOf = (seat) => this.#seats[seat].plate;

  /**
   * @param {View} view
   * @param {GameModule} game
   * @param {{guessed: string[], withPoints: boolean}} extras
   */
  draw(view, game, { guessed, withPoints }) {
    if (this.#seats.length !== view.counts.length) {
      this.#seats = view.counts.map((_, seat) => emptySeat(seat));
      this.#root.replaceChildren(...this.#seats.map(({ whole }) => whole));
    }
    for (const [seat, { whole, cards, plate, tags }] of this.#seats.entries()) {
      const place = placeOf(seat, view);
      const out = view.sitting_out.includes(seat);
      whole.dataset.place = place;
      whole.dataset.team = String(view.teams.findIndex((team) => team.includes(seat)));
      whole.ariaLabel = this.#wording.nameOf(seat);
      whole.classList.toggle("to-act", seat === view.to_act);
      whole.classList.toggle("sits-out", out);

      const open = place === "bottom" ? undefined : view.exposed?.hands[seat];
      const backs = place === "bottom" || out ? 0 : view.counts[seat];
      cards.classList.toggle("open", Boolean(open?.length));
      redraw(cards, ...(open?.map((card) => openCard(card, guessed)) ?? closedCards(backs)));

      const points = withPoints && view.taken[seat] ? game.cardPoints(view, seat) : null;
      redraw(plate, ...this.#plate(seat, view, points));
      /** @type {Tag[]} */
      const dealer = seat === view.dealer ? [{ text: "Dealer" }] : [];
      const resting = out ? [{ text: "Sits out" }] : [];
      const all = [...dealer, ...game.tags(view, seat), ...resting, ...this.#presence(seat, view)];
      redraw(tags, ...all.map((tag) => this.#tag(tag)));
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
      redraw(clock, String(seconds), unseen(" seconds left"));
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
    const picture = element("span", "plate-face", face({ ...sitter, name: sitter?.name || name }));
    picture.ariaHidden = "true";
    const title = element("span", "plate-name", name);
    title.title = sitter?.level ? `${name}, ${sitter.level} bot` : name;
    // Where everyone plays for themselves, the score belongs on the plate.
    const solo = view.teams.length === view.counts.length;
    const score = view.scores[seat];
    const unit = element(
      "span",
      "",
      ` ${this.#terms.score_word}${Math.abs(score) === 1 ? "" : "s"}`,
    );
    return [
      picture,
      title,
      sitter?.bot ? unseen("bot") : null,
      solo && element("span", "plate-score", element("b", "", figure(score)), unit),
      view.taken[seat] > 0 && piles(view.taken[seat], points),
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

/** @param {number} seat */
function emptySeat(seat) {
  const cards = element("div", "seat-cards");
  const plate = element("div", "plate");
  const tags = element("div", "seat-tags");
  const clock = element("span", "seat-clock");
  const badge = element("div", "seat-badge", plate, clock);
  const whole = element("div", "felt-seat", cards, badge, tags);
  whole.setAttribute("role", "group");
  whole.dataset.seat = String(seat);
  clock.setAttribute("role", "timer");
  clock.hidden = true;
  return { cards, plate, tags, clock, badge, whole };
}

/**
 * @param {string} card
 * @param {string[]} guessed
 */
function openCard(card, guessed) {
  const drawn = cardElement(card);
  if (guessed.includes(card)) drawn.ariaLabel = `${cardName(card)}, guessed`;
  return element("span", guessed.includes(card) ? "guessed" : "", drawn);
}

/** @param {number} count */
function closedCards(count) {
  return Array.from({ length: count }, () => {
    const holder = element("span", "", cardElement("??"));
    holder.ariaHidden = "true";
    return holder;
  });
}
