/** Counts whole seconds down to a deadline, by the clock, so that a sleeping tab stays right. */
export class Countdown {
  /** @type {number | null} */
  #deadline = null;
  #timer = 0;
  #onTick;

  /** @param {(seconds: number | null) => void} onTick */
  constructor(onTick) {
    this.#onTick = onTick;
  }

  get seconds() {
    return this.#deadline === null
      ? null
      : Math.max(0, Math.ceil((this.#deadline - Date.now()) / 1000));
  }

  /** @param {number | null} deadline As from `Date.now()`, or null to stop. */
  runTo(deadline) {
    this.#deadline = deadline;
    this.#tick();
  }

  #tick() {
    clearTimeout(this.#timer);
    this.#onTick(this.seconds);
    const left = (this.#deadline ?? 0) - Date.now();
    if (left > 0) this.#timer = setTimeout(() => this.#tick(), (left % 1000) + 5);
  }
}
