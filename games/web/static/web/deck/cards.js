/** Cards as elements. The drawings are in deck.svg; rules/templatetags/deck.py is the server's twin. */

const SVG = "http://www.w3.org/2000/svg";
export const FACE_DOWN = "??";
/** The joker, which has no rank and no suit. */
export const BENNY = "BY";

/** @type {Record<string, string>} */
export const SUIT_NAMES = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
/** @type {Record<string, string>} */
const RANK_NAMES = {
  7: "seven",
  8: "eight",
  9: "nine",
  T: "ten",
  J: "jack",
  Q: "queen",
  K: "king",
  A: "ace",
};

/** @param {string} card */
const rankOf = (card) => card[0];

/**
 * What is printed on it, whatever it counts as. The Benny has none.
 * @param {string} card
 */
export const printedSuit = (card) => (card === BENNY ? "" : card[1]);

/** @param {string} card */
export function cardName(card) {
  if (card === BENNY) return "Benny";
  if (card === FACE_DOWN) return "face-down card";
  return `${RANK_NAMES[rankOf(card)]} of ${SUIT_NAMES[printedSuit(card)]}`;
}

/** @param {string} card Such as "9H", or "??" for one that lies face down. */
export function cardElement(card) {
  const element = document.createElement("span");
  const faceDown = card === FACE_DOWN;
  element.className = faceDown ? "card back" : "card";
  if (!faceDown) element.dataset.card = card;
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", cardName(card));
  element.append(drawing(`card-${faceDown ? "back" : card}`, "0 0 200 280"));
  return element;
}

/**
 * A suit's sign, the size of the text around it. Screen readers skip it, so name the suit too.
 * @param {string} suit
 */
export function suitElement(suit) {
  const element = drawing(`suit-${suit}`, "-20 -20 40 40");
  element.classList.add("suit");
  element.dataset.suit = suit;
  return element;
}

/**
 * A card within a sentence: its rank and its suit's sign.
 * @param {string} card
 */
export function cardText(card) {
  const element = document.createElement("span");
  element.className = "card-text";
  if (card === BENNY) {
    element.classList.add("benny");
    element.append(cardName(card));
    return element;
  }
  element.dataset.suit = printedSuit(card);
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", cardName(card));
  element.append(rankOf(card).replace("T", "10"), suitElement(printedSuit(card)));
  return element;
}

/**
 * @param {string} id
 * @param {string} viewBox
 */
function drawing(id, viewBox) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", viewBox);
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${id}`);
  return svg;
}

/**
 * The drawings go into the page once. A card that pointed at the file instead could be blank for
 * a round trip each time it is dealt, and for as long as the network is down.
 */
async function fetchDrawings() {
  for (let wait = 500; ; wait = Math.min(wait * 2, 8000)) {
    const response = await fetch(new URL("deck.svg", import.meta.url)).catch(() => null);
    const text = response?.ok && (await response.text().catch(() => ""));
    if (text) {
      const sheet = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
      sheet.setAttribute("hidden", "");
      document.body.append(sheet);
      return;
    }
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

// Cards made before the drawings arrive fill in by themselves.
fetchDrawings();
