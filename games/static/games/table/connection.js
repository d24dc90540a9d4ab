// A socket that keeps itself open: it pings, backs off, and tries again at once on waking.

const PING_EVERY = 15_000;
const ANSWER_WITHIN = 8_000;
const ANSWER_ON_WAKING = 3_000;
const BACK_OFF = { first: 400, longest: 8_000, toldToWait: 10_000 };
const CLOSED = { loggedInOrOut: 4001, noTable: 4004, tooMuch: 4008, replaced: 4012 };

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #timers = { retry: 0, ping: 0, silence: 0 };
  #url;
  #tell;

  /**
   * @param {string} path
   * @param {(message: {type: string}) => void} tell Given every message, and three of this
   *   module's own: "open", "close", and "gone" when there is no use in trying again.
   */
  constructor(path, tell) {
    this.#url = `${location.origin.replace(/^http/, "ws")}${path}`;
    this.#tell = tell;
  }

  start() {
    addEventListener("online", () => this.#wake());
    addEventListener("pageshow", (event) => event.persisted && this.#wake());
    addEventListener("offline", () => this.#socket && this.#lost());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    this.#open();
  }

  /** @param {object} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  #open() {
    this.#drop();
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    let admitted = false;
    socket.onmessage = ({ data }) => {
      this.#stopTimers();
      this.#timers.ping = setTimeout(() => this.#ping(ANSWER_WITHIN), PING_EVERY);
      const message = JSON.parse(data);
      // A socket that is accepted only to be told why it must close has not proved itself.
      if (message.type === "room" && !admitted) {
        admitted = true;
        this.#failures = 0;
        this.#tell({ type: "open" });
      }
      this.#tell(message);
    };
    socket.onclose = ({ code }) => this.#lost(code);
    this.#expectAnswer(ANSWER_WITHIN);
  }

  /** @param {number} within */
  #ping(within) {
    this.send({ type: "ping" });
    this.#expectAnswer(within);
  }

  /** @param {number} within */
  #expectAnswer(within) {
    clearTimeout(this.#timers.silence);
    this.#timers.silence = setTimeout(() => this.#lost(), within);
  }

  /** After sleep a socket may look open and be dead, so it is asked to prove itself quickly. */
  #wake() {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#ping(ANSWER_ON_WAKING);
    else this.#open();
  }

  /** @param {number} [code] */
  #lost(code) {
    this.#drop();
    if (code === CLOSED.loggedInOrOut) return location.reload();
    if (code === CLOSED.noTable) return this.#tell({ type: "gone" });
    this.#tell({ type: "close" });
    this.#timers.retry = setTimeout(() => this.#open(), this.#wait(code));
    this.#failures += 1;
  }

  /**
   * Spread at random, so that a restarted server is not met by everyone at once.
   * @param {number} [code]
   */
  #wait(code) {
    if (code === CLOSED.tooMuch) return BACK_OFF.toldToWait;
    if (code === CLOSED.replaced && !this.#failures) return 0;
    const wait = Math.min(BACK_OFF.first * 2 ** this.#failures, BACK_OFF.longest);
    return wait * (0.5 + Math.random() / 2);
  }

  #drop() {
    this.#stopTimers();
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #stopTimers() {
    for (const timer of Object.values(this.#timers)) clearTimeout(timer);
  }
}
