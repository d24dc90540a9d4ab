// Keeps a night's page current. It asks whether anything has changed, and replaces the parts that
// have. Plain requests, and no socket, so that it works on whatever drives a hall's television.

const WHILE_HIDDEN_MS = 10_000;
const GIVE_UP_ON_ONE_MS = 15_000;
const MISSES_WORTH_A_WORD = 2;

/**
 * @param {HTMLElement} root
 * @param {() => void} drawn Called now, and after each change.
 */
export function keepCurrent(root, drawn) {
  const { address = "" } = root.dataset;
  const parts = [...root.querySelectorAll("[data-live]")];
  const asSent = new Map(parts.map((part) => [part, wording(part)]));
  let [timer, misses, asking] = [0, 0, false];

  /** @param {string} html */
  function show(html) {
    const page = new DOMParser().parseFromString(html, "text/html");
    const fresh = page.getElementById(root.id);
    if (!fresh || fresh.dataset.visitor !== root.dataset.visitor) return location.replace(address);
    Object.assign(root.dataset, fresh.dataset);
    for (const part of parts) {
      const next = page.getElementById(part.id);
      if (!next || wording(next) === asSent.get(part)) continue;
      asSent.set(part, wording(next));
      refill(part, next);
    }
    drawn();
  }

  async function ask() {
    if (asking) return;
    asking = true;
    clearTimeout(timer);
    const patience = new AbortController();
    setTimeout(() => patience.abort(), GIVE_UP_ON_ONE_MS);
    try {
      const answer = await fetch(`${address}?since=${root.dataset.since}`, patience);
      if (answer.status === 404) return location.replace(address);
      if (answer.status === 200) show(await answer.text());
      misses = answer.ok ? 0 : misses + 1;
    } catch {
      misses += 1;
    }
    document.getElementById("offline")?.toggleAttribute("hidden", misses < MISSES_WORTH_A_WORD);
    asking = false;
    timer = setTimeout(ask, document.hidden ? WHILE_HIDDEN_MS : Number(root.dataset.poll));
  }

  document.addEventListener("visibilitychange", () => document.hidden || ask());
  addEventListener("online", ask);
  timer = setTimeout(ask, Number(root.dataset.poll));
  drawn();
}

/**
 * Without the forms' tokens, which differ every time.
 * @param {Element} part
 */
const wording = (part) => part.innerHTML.replace(/csrfmiddlewaretoken" value="\w+/g, "");

/**
 * What was typed, unfolded or focused stays so, wherever its id is still there.
 * @param {Element} part
 * @param {Element} next
 */
function refill(part, next) {
  const focused = part.contains(document.activeElement) ? document.activeElement?.id : "";
  for (const old of part.querySelectorAll("details[id], input[id]")) {
    const fresh = next.querySelector(`#${old.id}`);
    if (!(old instanceof HTMLInputElement)) fresh?.toggleAttribute("open", old.matches("[open]"));
    else if (old.type === "radio") fresh?.toggleAttribute("checked", old.checked);
    else fresh?.setAttribute("value", old.value);
  }
  part.innerHTML = next.innerHTML;
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}
