// Sees a tap through to the server. `seq` also rises when somebody sits down or changes the pace,
// and a connection can drop: while no move has been made since, the same action is sent again.

import { samePoint } from "./progress.js";

/** @import { Position, State } from "./types.js" */

export class PendingAction {
  /** @type {{action: string, chosenAt: Position, seq: number | null, lost: boolean} | null} */
  #pending = null;
  /** @type {State | null} */
  #latest = null;
  #transmit;

  /** @param {(message: object) => boolean} transmit */
  constructor(transmit) {
    this.#transmit = transmit;
  }

  /**
   * @param {string} action
   * @param {Position} chosenAt What the player was looking at.
   * @returns {boolean} False if there is no connection.
   */
  send(action, chosenAt) {
    this.#pending = { action, chosenAt, seq: null, lost: true };
    if (this.#sendIfLost()) return true;
    this.#pending = null;
    return false;
  }

  /** @param {State} state */
  saw(state) {
    this.#latest = state;
    this.#sendIfLost();
  }

  /** Whether it arrived is unknown. Sending it twice is harmless, since only one `seq` can win. */
  disconnected() {
    if (this.#pending) Object.assign(this.#pending, { seq: null, lost: true });
  }

  /**
   * @param {string} code
   * @returns {boolean} Whether this refuses a tap for good.
   */
  refused(code) {
    const pending = this.#pending;
    if (!pending) return false;
    if (code !== "stale") {
      this.#pending = null;
      return true;
    }
    pending.lost = true;
    this.#sendIfLost();
    return false;
  }

  #sendIfLost() {
    const [pending, latest] = [this.#pending, this.#latest];
    if (!pending || !latest) return true;
    if (!samePoint(pending.chosenAt, latest)) this.#pending = null;
    if (!this.#pending || !pending.lost || pending.seq === latest.seq) return true;
    Object.assign(pending, { seq: latest.seq, lost: false });
    return this.#transmit({ type: "act", seq: latest.seq, action: pending.action });
  }
}
