// Just above the hand: what is being asked, and the buttons that answer it.

import { arrange, button, part } from "../web/elements.js";
import { redraw, write } from "../web/redrawing.js";

/** @import { Choice } from "./types.js" */

/** So many letters fit a phone on one line, in the largest type. */
const SHORT = 22;

export class Question {
  /** @type {Map<string, {control: HTMLElement, choice: Choice}>} */
  #offered = new Map();
  #choices;
  #wording;
  #gestures;
  #ender;

  /**
   * @param {HTMLElement} root
   * @param {import("./wording.js").Wording} wording
   * @param {import("./felt.js").Gestures | null} gestures
   */
  constructor(root, wording, gestures) {
    this.prompt = part(root, ".felt-prompt");
    this.#choices = part(root, ".felt-choices");
    this.#wording = wording;
    this.#gestures = gestures;
    this.#ender = part(root, ".felt-finish");
    this.#ender.addEventListener("click", () => gestures?.endEarly());
  }

  /** @param {import("./turn.js").EarlyEnd | null} offer */
  offerEnd(offer) {
    this.#ender.hidden = !offer;
    write(this.#ender, offer?.label ?? "");
  }

  /**
   * @param {string} text
   * @param {"quiet" | "asking" | "note"} tone
   * @param {Choice[]} choices
   * @param {import("./turn.js").Turn} turn
   */
  draw(text, tone, choices, turn) {
    this.prompt.dataset.tone = tone;
    this.prompt.classList.toggle("short", this.#wording.say(text).length <= SHORT);
    redraw(this.prompt, ...this.#wording.write(text));
    const before = this.#offered;
    this.#offered = new Map();
    for (const choice of choices) {
      const control = before.get(choice.label)?.control ?? this.#button(choice.label);
      this.#offered.set(choice.label, { control, choice });
      control.classList.toggle("primary", Boolean(choice.primary));
      control.classList.toggle("suit-choice", Boolean(choice.amongSuits));
      control.classList.toggle("apart", Boolean(choice.apart));
      control.dataset.action = choice.action ?? "";
      control.ariaLabel = choice.spoken ? this.#wording.say(choice.spoken) : null;
      control.classList.toggle("suggested", turn.leadsToSuggestion(choice));
      control.ariaDisabled = choice.action === null ? "true" : null;
      control.ariaPressed = choice.stem ? String(choice.stem === turn.draft.stem) : null;
    }
    const controls = [...this.#offered.values()].map(({ control }) => control);
    arrange(this.#choices, controls);
  }

  /** @param {string} label */
  #button(label) {
    const choose = () => {
      const offer = this.#offered.get(label);
      if (offer) this.#gestures?.choose(offer.choice);
    };
    return button("button", choose, ...this.#wording.write(label));
  }
}
