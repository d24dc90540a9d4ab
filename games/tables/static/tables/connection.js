// A socket that keeps itself open: it pings, backs off, and tries again at once on waking.

const PING_EVERY = 15_000;
const ANSWER_WITHIN = 8_000;
const ANSWER_ON_WAKING = 3_000;
const POLL_EVERY = 1_000;
const BACK_OFF = { first: 400, longest: 8_000, toldToWait: 10_000 };
const CLOSED = {
  loggedInOrOut: 4001,
  noTable: 4004,
  tooMuch: 4008,
  setAside: 4010,
  replaced: 4012,
};

/**
 * So that a restarted server is not met by everyone at once.
 * @param {number} wait
 */
const spread = (wait) => wait * (0.5 + Math.random() / 2);

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {AbortController | null} */
  #poll = null;
  #failures = 0;
  #stopped = false;
  #timers = { retry: 0, ping: 0, silence: 0 };
  #url;
  #tell;
  #options;

  /**
   * @param {string} path
   * @param {(message: any) => void} tell Given every message, and three of this module's own:
   *   "open", "close", and "gone" when there is no use in trying again.
   * @param {{greeting: string, pings: boolean}} options The type of message that shows the socket
   *   was let in, and whether the server answers a ping.
   */
  constructor(path, tell, options) {
    this.#url = `${location.origin.replace(/^http/, "ws")}${path}`;
    this.#tell = tell;
    this.#options = options;
  }

  start() {
    addEventListener("online", () => this.#wake());
    addEventListener("pagehide", () => this.#drop());
    addEventListener("pageshow", (event) => {
      if (!event.persisted) return;
      this.#stopped = false;
      this.#wake();
    });
    addEventListener("offline", () => this.#socket && this.#lost());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
    this.#open();
  }

  /** For a page that is about to be left. */
  stop() {
    this.#stopped = true;
    this.#drop();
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
      if (this.#options.pings) {
        this.#timers.ping = setTimeout(() => this.#ping(ANSWER_WITHIN), PING_EVERY);
      }
      const message = JSON.parse(data);
      // A socket that is accepted only to be told why it must close has not proved itself.
      if (message.type === this.#options.greeting && !admitted) {
        admitted = true;
        this.#failures = 0;
        this.#tell({ type: "open" });
      }
      this.#tell(message);
    };
    socket.onclose = ({ code }) => this.#lost(code);
    this.#expectAnswer(ANSWER_WITHIN);
  }

  /** Firefox waits up to a minute after failed handshakes, so the site must answer a fetch first. */
  async #reopen() {
    this.#drop();
    const poll = new AbortController();
    this.#poll = poll;
    this.#expectAnswer(ANSWER_WITHIN);
    const asking = fetch(import.meta.url, {
      method: "HEAD",
      cache: "no-store",
      signal: poll.signal,
    });
    const answer = await asking.catch(() => null);
    if (poll.signal.aborted) return;
    this.#poll = null;
    // A proxy answers with a 5xx for a site that is down.
    if (answer && answer.status < 500) return this.#open();
    this.#stopTimers();
    this.#tell({ type: "close" });
    this.#timers.retry = setTimeout(() => this.#reopen(), spread(POLL_EVERY));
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

  /** After sleep a socket may look open and be dead: it proves itself quickly, or is replaced. */
  #wake() {
    if (this.#stopped) return;
    const open = this.#socket?.readyState === WebSocket.OPEN;
    if (open && this.#options.pings) this.#ping(ANSWER_ON_WAKING);
    else this.#reopen();
  }

  /** @param {number} [code] */
  #lost(code) {
    this.#drop();
    if (code === CLOSED.loggedInOrOut || code === CLOSED.setAside) return location.reload();
    if (code === CLOSED.noTable) return this.#tell({ type: "gone" });
    this.#tell({ type: "close" });
    this.#timers.retry = setTimeout(() => this.#reopen(), this.#wait(code));
    this.#failures += 1;
  }

  /** @param {number} [code] */
  #wait(code) {
    if (code === CLOSED.tooMuch) return BACK_OFF.toldToWait;
    if (code === CLOSED.replaced && !this.#failures) return 0;
    return spread(Math.min(BACK_OFF.first * 2 ** this.#failures, BACK_OFF.longest));
  }

  #drop() {
    this.#stopTimers();
    this.#poll?.abort();
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #stopTimers() {
    for (const timer of Object.values(this.#timers)) clearTimeout(timer);
  }
}
