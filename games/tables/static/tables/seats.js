// Each seat: its plate, and the spot in front of it where its bids and its cards go.

import { cardElement } from "../web/deck/cards.js";
import { arrange, element, part, unseen } from "../web/elements.js";
import { redraw } from "../web/redrawing.js";
import { portrait } from "./faces.js";
import { cardName, counted, figure } from "./wording.js";

/** @import { GameModule, Tag, Terms, View } from "./types.js" */

/**
 * Clockwise from the viewer, by the number dealt in.
 * @type {Record<number, string[]>}
 */
const PLACES = {
  3: ["bottom", "top-left", "top-right"],
  4: ["bottom", "left", "top", "right"],
  5: ["bottom", "left", "top-left", "top-right", "right"],
};
const BUBBLE_SECONDS = 5;
const MOST_PILES = 3;

/**
 * Only those dealt in sit round the felt. The others wait at its edge.
 * @param {number} seat
 * @param {View} view
 */
function placeOf(seat, view) {
  const seats = view.counts.length;
  const clockwise = view.counts
    .map((_, step) => ((view.seat ?? 0) + step) % seats)
    .filter((other) => view.dealt_in.includes(other));
  return PLACES[clockwise.length][clockwise.indexOf(seat)] ?? "edge";
}

export class Seats {
  /** @type {number[] | null} */
  connected = null;
  /** @type {(string | null)[]} By seat. */
  notes = [];
  #wording;
  #terms;
  #round;
  #edge;
  /** @type {ReturnType<typeof emptySeat>[]} */
  #seats = [];

  /**
   * @param {HTMLElement} felt
   * @param {import("./wording.js").Wording} wording
   * @param {Terms} terms
   */
  constructor(felt, wording, terms) {
    this.#wording = wording;
    this.#terms = terms;
    this.#round = part(felt, ".felt-seats");
    this.#edge = part(felt, ".felt-edge");
  }

  /** @param {number} seat */
  plateOf = (seat) => this.#seats[seat].plate;

  /** @param {number} seat */
  spotOf = (seat) => this.#seats[seat].spot;

  /**
   * @param {View} view
   * @param {GameModule} game
   * @param {{guessed: string[], withPoints: boolean}} extras
   */
  draw(view, game, { guessed, withPoints }) {
    if (this.#seats.length !== view.counts.length) {
      this.#seats = view.counts.map((_, seat) => emptySeat(seat));
    }
    for (const [seat, { whole, cards, plate, bid }] of this.#seats.entries()) {
      const place = placeOf(seat, view);
      const out = view.sitting_out.includes(seat);
      whole.dataset.place = place;
      whole.ariaLabel = this.#wording.nameOf(seat);
      whole.classList.toggle("to-act", seat === view.to_act);
      whole.classList.toggle("sits-out", out);
      if (place === "edge") delete plate.dataset.plate;
      else plate.dataset.plate = String(seat);

      const own = seat === (view.seat ?? 0);
      const open = own ? undefined : view.exposed?.hands[seat];
      const backs = Array.from({ length: own || out ? 0 : view.counts[seat] }, () => element("i"));
      cards.classList.toggle("open", Boolean(open?.length));
      redraw(cards, ...(open?.map((card) => openCard(card, guessed)) ?? backs));

      const tags = game.tags(view, seat);
      const said = tags.filter((tag) => tag.kind === "bid");
      const worn = [...tags.filter((tag) => !said.includes(tag)), ...this.#presence(seat, view)];
      if (out) worn.unshift({ text: seat === this.#wording.room.you ? "Sitting out" : "Sits out" });
      const points = withPoints && view.taken[seat] ? game.cardPoints(view, seat) : null;
      redraw(plate, ...this.#plate(seat, view, points, worn));
      redraw(bid, ...said.map((tag) => this.#tag(tag)));
    }
    const wholes = this.#seats.map(({ whole }) => whole);
    const waiting = wholes.filter((whole) => whole.dataset.place === "edge");
    arrange(this.#edge, waiting);
    arrange(
      this.#round,
      wholes.filter((whole) => !waiting.includes(whole)),
    );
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
    bubble.dataset.name = this.#wording.nameOf(seat);
    badge?.querySelector(".seat-bubble")?.remove();
    badge?.append(bubble);
    setTimeout(() => bubble.remove(), BUBBLE_SECONDS * 1000);
  }

  /**
   * @param {number} seat
   * @param {View} view
   * @param {number | null} points
   * @param {Tag[]} tags
   */
  #plate(seat, view, points, tags) {
    const sitter = this.#wording.room.seats[seat];
    const [name, note] = [this.#wording.nameOf(seat), this.notes[seat] || null];
    const title = element("span", "plate-name clipped", name);
    title.title = sitter?.level ? `${name}, ${sitter.level} bot` : name;
    // A team's score, and the viewer's own, are at the top.
    const solo = view.teams.length === view.counts.length && seat !== view.seat;
    return [
      portrait(seat, view, this.#wording),
      title,
      sitter?.bot ? unseen("bot") : null,
      seat === view.dealer && dealersButton(),
      element(
        "span",
        "seat-tags",
        solo && view.scores[seat] !== 0 && this.#score(view.scores[seat]),
        view.taken[seat] > 0 && piles(view.taken[seat], points),
        ...tags.map((tag) => this.#tag(tag)),
        note && element("span", "seat-tag plate-note", note),
      ),
      seat === view.to_act && unseen("to act"),
    ];
  }

  /** @param {number} score */
  #score(score) {
    const unit = unseen(` ${this.#terms.score_word}${Math.abs(score) === 1 ? "" : "s"}`);
    const shown = element("b", "", figure(score));
    const made = element("span", "plate-score", element("i", "counter"), shown, unit);
    made.title = counted(score, this.#terms.score_word);
    return made;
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
    return [];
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
  const clock = element("span", "seat-clock");
  const badge = element("div", "seat-badge", cards, plate, clock);
  const bid = element("div", "seat-bid");
  const spot = element("div", "seat-spot", bid);
  const whole = element("div", "felt-seat", badge, spot);
  whole.setAttribute("role", "group");
  whole.dataset.seat = String(seat);
  clock.setAttribute("role", "timer");
  clock.hidden = true;
  return { cards, plate, clock, badge, bid, spot, whole };
}

function dealersButton() {
  const made = element("span", "plate-dealer", "D");
  made.role = "img";
  made.title = made.ariaLabel = "Dealer";
  return made;
}

/**
 * @param {number} tricks
 * @param {number | null} points The card points in them.
 */
function piles(tricks, points) {
  const backs = Array.from({ length: Math.min(tricks, MOST_PILES) }, () => element("i"));
  const noun = unseen(tricks === 1 ? " trick" : " tricks");
  const made = element("span", "piles", ...backs, String(tricks), noun);
  if (points !== null) made.append(`\u00a0(${points}`, unseen(" points"), ")");
  made.title = counted(tricks, "trick");
  return made;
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
