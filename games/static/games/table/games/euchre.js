import { capitalised, cardName, cardsOf, FACE_DOWN, suitName, theCards } from "../wording.js";

/** @import { Choice, Decision, Draft, Fact, GameModule, Tag, Turn, View } from "../types.js" */

/**
 * @typedef {View & {
 *   upcard: string, upcard_is: "up" | "taken" | "down", trump: string | null,
 *   maker: number | null, alone: boolean, lone_defender: number | null, sitting_out: number[],
 *   farmer: number | null, swapped_for: string[]
 * }} EuchreView
 */

/**
 * @param {EuchreView} view
 * @param {string[]} legal
 * @param {Draft} draft
 * @returns {Decision}
 */
function decide(view, legal, draft) {
  const offered = (/** @type {Choice[]} */ choices) =>
    choices.filter((choice) => legal.includes(choice.action ?? ""));
  const pass = offered([{ label: "Pass", action: "pass" }]);

  if (view.phase === "discard") {
    const action = draft.cards.length ? `discard ${draft.cards[0]}` : null;
    return {
      prompt: "Choose a card to discard.",
      lift: { count: 1, from: legal.flatMap(cardsOf) },
      choices: [{ label: "Discard", action, primary: true }],
    };
  }
  if (view.phase === "defend") {
    return {
      prompt: `{${view.maker}} went alone. Defend alone?`,
      choices: [...pass, { label: "Defend alone", action: "defend alone", primary: true }],
    };
  }
  if (view.phase === "call") return secondRound(legal, draft, pass);

  const swaps = legal.filter((action) => action.startsWith("swap"));
  if (draft.stem === "swap") return farmersSwap(swaps, draft);
  const deals = view.dealer === view.seat;
  const orders = offered([
    { label: deals ? "Pick it up" : "Order it up", action: "order", primary: true },
    { label: "Alone", action: "order alone" },
  ]);
  return {
    prompt: firstRoundPrompt(view, orders.length),
    choices: [...pass, ...orders, ...(swaps.length ? [{ label: "Swap", stem: "swap" }] : [])],
  };
}

/**
 * @param {EuchreView} view
 * @param {number} orders How many ways there are to order.
 */
function firstRoundPrompt(view, orders) {
  const suit = suitName(view.upcard[1]);
  if (orders === 0) return `You need one of the ${suit} to make them trump.`;
  if (orders === 1) return `You may make ${suit} trump only by going alone.`;
  return `Make ${suit} trump? {${view.dealer}} would take the {${view.upcard}}.`;
}

/**
 * @param {string[]} legal
 * @param {Draft} draft
 * @param {Choice[]} pass
 * @returns {Decision}
 */
function secondRound(legal, { stem }, pass) {
  const calls = legal.filter((action) => /^call .$/.test(action));
  const ask = pass.length ? "Choose a suit for trump, or pass." : "You are stuck: choose a suit.";
  return {
    prompt: stem ? `Call ${suitName(stem.slice(-1))}?` : ask,
    choices: [
      ...pass,
      ...calls.map((call) => ({ label: `{${call.slice(-1)}}`, stem: call })),
      { label: "Call", action: stem, primary: true },
      { label: "Alone", action: stem && `${stem} alone` },
    ],
  };
}

/**
 * @param {string[]} swaps
 * @param {Draft} draft
 * @returns {Decision}
 */
function farmersSwap(swaps, draft) {
  const action = ["swap", ...draft.cards.toSorted()].join(" ");
  return {
    prompt: "Going under: choose three cards to swap for the kitty.",
    lift: { count: 3, from: swaps.flatMap(cardsOf), otherwise: "Only nines and tens are swapped." },
    choices: [
      { label: "Back", stem: null },
      { label: "Swap these", action: swaps.includes(action) ? action : null, primary: true },
    ],
  };
}

/**
 * @param {string} action
 * @param {EuchreView} view
 */
function advise(action, view) {
  const [verb, suit] = action.split(" ");
  const alone = action.endsWith("alone") ? " alone" : "";
  if (verb === "order") return `${view.dealer === view.seat ? "Pick" : "Order"} it up${alone}`;
  if (verb === "call") return `Call ${suitName(suit)}${alone}`;
  return `${capitalised(verb)}${alone} ${theCards(cardsOf(action))}`.trim();
}

/**
 * @param {Turn} bid
 * @param {EuchreView} view
 */
function tell({ seat, action }, view) {
  const [verb, suit] = action.split(" ");
  const alone = action.endsWith("alone") ? " and went alone" : "";
  const cards = theCards(cardsOf(action));
  const took = seat === view.dealer ? "picked" : "ordered";
  switch (verb) {
    case "order":
      return `{${seat}} ${took} up ${suitName(view.upcard[1])}${alone}.`;
    case "call":
      return `{${seat}} called ${suitName(suit)}${alone}.`;
    case "discard":
      return `{${seat}} discarded${cards && ` ${cards}`}.`;
    case "swap":
      return `{${seat}} swapped ${cards || "three cards"} for the kitty.`;
    case "defend":
      return `{${seat}} chose to defend alone.`;
    default:
      return `{${seat}} passed.`;
  }
}

/**
 * @param {EuchreView | null} before
 * @param {EuchreView} view
 */
function news(before, view) {
  const lines = [];
  if (!before) lines.push(`The upcard is the ${cardName(view.upcard)}.`);
  if (before?.phase === "order" && view.phase === "call") lines.push("The upcard is turned down.");
  if (before && view.swapped_for.length > before.swapped_for.length) {
    lines.push(`{${view.farmer}} took ${theCards(view.swapped_for)}.`);
  }
  const nowOut = view.sitting_out.filter((seat) => before && !before.sitting_out.includes(seat));
  return [...lines, ...nowOut.map((seat) => `{${seat}} will sit out this hand.`)];
}

/**
 * @param {EuchreView} view
 * @param {number} seat
 * @returns {Tag[]}
 */
function tags(view, seat) {
  /** @type {Tag[]} */
  const shown = [];
  if (view.seat !== null && seat === (view.seat + 2) % 4) shown.push({ text: "Partner" });
  if (seat === view.farmer) shown.push({ text: "Swapped", kind: "bid" });
  return [...shown, ...standing(view, seat)];
}

/**
 * @param {EuchreView} view
 * @param {number} seat
 * @returns {Tag[]}
 */
function standing(view, seat) {
  if (seat === view.maker) {
    return [{ text: `${view.alone ? "Alone in" : "Made"} {${view.trump}}`, kind: "role" }];
  }
  if (seat === view.lone_defender) return [{ text: "Alone", kind: "role" }];
  if (view.sitting_out.includes(seat)) return [{ text: "Sits out" }];
  const passes = view.bids.filter((bid) => bid.seat === seat && bid.action === "pass").length;
  const text = passes > 1 && view.maker === null ? "Pass again" : "Pass";
  return passes ? [{ text, kind: "bid" }] : [];
}

/**
 * @param {EuchreView} view
 * @returns {Fact[]}
 */
function facts(view) {
  if (view.trump === null) {
    const label = view.upcard_is === "up" ? "Upcard" : "Turned down";
    return [{ label, value: `{${view.upcard}}` }];
  }
  return [
    { label: "Trump", value: `{${view.trump}}` },
    { label: view.alone ? "Alone" : "Maker", value: `{${view.maker}}` },
    { label: view.upcard_is === "taken" ? "Picked up" : "Turned down", value: `{${view.upcard}}` },
  ];
}

/** @type {GameModule<EuchreView>} */
export default {
  liftsToPlay: true,
  putsAway: ["discard", "swap"],
  decide,
  doing: (view) => (view.phase === "discard" ? "discarding" : "bidding"),
  advise,
  tell,
  news,
  tags,
  facts,
  middle(view) {
    if (view.phase === "play" || view.tricks.length) return null;
    const top = view.upcard_is === "up" ? view.upcard : FACE_DOWN;
    return { label: "Kitty", cards: [FACE_DOWN, top] };
  },
  emblem: (view) => view.trump,
  markOn: () => "",
  newCards(view) {
    if (view.phase === "discard") return [view.upcard];
    return view.bids.at(-1)?.action.startsWith("swap") ? view.swapped_for : [];
  },
  sitsOut: (view, seat) => view.sitting_out.includes(seat),
  cardPoints: () => null,
};
