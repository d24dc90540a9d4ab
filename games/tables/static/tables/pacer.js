/**
 * Presents things one at a time, with pauses that give way when more is waiting.
 * @template Item
 */
export class Pacer {
  /** @type {Item[]} */
  #waiting = [];
  /** @type {Promise<void> | null} */
  #running = null;
  #wake = () => {};
  #present;
  #patience;

  /**
   * @param {(item: Item) => Promise<void>} present
   * @param {number} patience How many may wait before the pauses are dropped.
   */
  constructor(present, patience) {
    this.#present = present;
    this.#patience = patience;
  }

  get backlog() {
    return this.#waiting.length;
  }

  get behind() {
    return this.backlog > this.#patience;
  }

  /** @param {Item} item */
  add(item) {
    this.#waiting.push(item);
    if (this.behind) this.hurry();
    this.#running ??= this.#run();
  }

  /** Forgets what is waiting. */
  clear() {
    this.#waiting = [];
    this.hurry();
  }

  /** Ends the pause that is under way. */
  hurry() {
    this.#wake();
  }

  /** @param {number} milliseconds */
  async pause(milliseconds) {
    if (this.behind || milliseconds <= 0) return;
    await new Promise((resolve) => {
      this.#wake = () => resolve(undefined);
      setTimeout(resolve, milliseconds);
    });
  }

  async settled() {
    await this.#running;
  }

  async #run() {
    for (let item = this.#waiting.shift(); item; item = this.#waiting.shift()) {
      // One frame that cannot be drawn must not freeze the table.
      await this.#present(item).catch(reportError);
    }
    this.#running = null;
  }
}
