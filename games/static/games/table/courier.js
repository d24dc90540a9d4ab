// Sees a tap through to the server. `seq` also rises when somebody sits down or changes the pace,
// and a connection can drop: while no move has been made since, the same action is sent again.

import { samePoint } from "./progress.js";

/** @import { Position, State } from "./types.js" */

export class Courier {
  /** @type {{action: string, chosenAt: Position, seq: number | null, lost: boolean} | null} */
  #parcel = null;
  /** @type {State | null} */
  #latest = null;
  #send;

  /** @param {(message: object) => boolean} send */
  constructor(send) {
    this.#send = send;
  }

  /**
   * @param {string} action
   * @param {Position} chosenAt What the player was looking at.
   * @returns {boolean} False if there is no connection.
   */
  carry(action, chosenAt) {
    this.#parcel = { action, chosenAt, seq: null, lost: true };
    if (this.#deliver()) return true;
    this.#parcel = null;
    return false;
  }

  /** @param {State} state */
  saw(state) {
    this.#latest = state;
    this.#deliver();
  }

  /** Whether it arrived is unknown. Sending it twice is harmless, since only one `seq` can win. */
  disconnected() {
    if (this.#parcel) Object.assign(this.#parcel, { seq: null, lost: true });
  }

  /**
   * @param {string} code
   * @returns {boolean} Whether this refuses a tap for good.
   */
  refused(code) {
    const parcel = this.#parcel;
    if (!parcel) return false;
    if (code !== "stale") {
      this.#parcel = null;
      return true;
    }
    parcel.lost = true;
    this.#deliver();
    return false;
  }

  #deliver() {
    const [parcel, latest] = [this.#parcel, this.#latest];
    if (!parcel || !latest) return true;
    if (!samePoint(parcel.chosenAt, latest)) this.#parcel = null;
    if (!this.#parcel || !parcel.lost || parcel.seq === latest.seq) return true;
    Object.assign(parcel, { seq: latest.seq, lost: false });
    return this.#send({ type: "act", seq: latest.seq, action: parcel.action });
  }
}
