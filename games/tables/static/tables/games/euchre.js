import { capitalised, cardName, cardsOf, FACE_DOWN, suitName, theCards } from "../wording.js";

/** @import { Choice, Decision, Draft, Fact, GameModule, Tag, Turn, View } from "../types.js" */

/**
 * @typedef {View & {
 *   upcard: string, upcard_is: "up" | "taken" | "down",
 *   maker: number | null, alone: boolean, lone_defender: number | null,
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
      choices: [...pass, { label: "Defend alone", action: "defend alone", apart: true }],
    };
  }
  if (view.phase === "call") return secondRound(legal, draft, pass);

  const swaps = legal.filter((action) => action.startsWith("swap"));
  if (draft.stem === "swap") return farmersSwap(swaps, draft);
  const deals = view.dealer === view.seat;
  const order = offered([{ label: deals ? "Pick it up" : "Order it up", action: "order" }]);
  const alone = offered([{ label: "Alone", action: "order alone", apart: true }]);
  const swap = swaps.length ? [{ label: "Swap", stem: "swap" }] : [];
  return {
    prompt: firstRoundPrompt(view, legal),
    choices: [...pass, ...order, ...swap, ...alone],
  };
}

/**
 * @param {EuchreView} view
 * @param {string[]} legal
 */
function firstRoundPrompt(view, legal) {
  const suit = suitName(view.upcard[1]);
  if (legal.includes("order")) {
    return `Make ${suit} trump? {${view.dealer}} would take the {${view.upcard}}.`;
  }
  if (legal.includes("order alone")) return `You may make ${suit} trump only by going alone.`;
  return `You need one of the ${suit} to make them trump.`;
}

/**
 * @param {string[]} legal
 * @param {Draft} draft
 * @param {Choice[]} pass
 * @returns {Decision}
 */
function secondRound(legal, { stem }, pass) {
  const calls = legal.filter((action) => /^call .$/.test(action));
  const alone = { label: "Alone", action: stem && `${stem} alone`, apart: true };
  const ask = pass.length ? "Choose a suit for trump, or pass." : "You are stuck: choose a suit.";
  return {
    prompt: stem ? `Call ${suitName(stem.slice(-1))}?` : ask,
    choices: [
      ...calls.map((call) => ({ label: `{${call.slice(-1)}}`, stem: call })),
      ...pass,
      { label: "Call", action: stem },
      ...(legal.some((action) => action.endsWith("alone")) ? [alone] : []),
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
  const ours = view.teams.find((team) => view.seat !== null && team.includes(view.seat));
  if (seat !== view.seat && ours?.includes(seat)) shown.push({ text: "Partner" });
  if (seat === view.farmer) shown.push({ text: "Swapped" });
  if (seat === view.dealer && seat !== view.seat && holdsUpcard(view)) {
    shown.push({ text: `Took {${view.upcard}}` });
  }
  return [...standing(view, seat), ...shown];
}

/** @param {EuchreView} view */
function holdsUpcard({ upcard, upcard_is, tricks, trick }) {
  const played = [...tricks.flatMap(({ plays }) => plays), ...trick];
  return upcard_is === "taken" && !played.some(({ card }) => card === upcard);
}

/**
 * An upcard that is ordered up stays where it is when the dealer sits out.
 * @param {EuchreView} view
 */
function upcardsFate({ upcard, upcard_is, trump }) {
  if (upcard_is !== "down") return upcard_is === "up" ? "Upcard" : "Picked up";
  return trump === upcard[1] ? "Left in the kitty" : "Turned down";
}

/**
 * @param {EuchreView} view
 * @param {number} seat
 * @returns {Tag[]}
 */
function standing(view, seat) {
  if (seat === view.maker) {
    return [{ text: view.alone ? "Alone" : "Maker", kind: "role" }];
  }
  if (seat === view.lone_defender) return [{ text: "Alone", kind: "role" }];
  if (view.phase === "play" || view.tricks.length || view.sitting_out.includes(seat)) return [];
  // The second round begins with a clean table.
  const passes = view.bids.filter((bid) => bid.seat === seat && bid.action === "pass").length;
  const secondRound = view.upcard_is === "down" && view.trump !== view.upcard[1];
  return passes > Number(secondRound) ? [{ text: "Pass", kind: "bid" }] : [];
}

/**
 * @param {EuchreView} view
 * @returns {Fact[]}
 */
function facts(view) {
  const upcard = { label: upcardsFate(view), value: `{${view.upcard}}` };
  if (view.trump === null)
    return [{ ...upcard, place: view.phase === "call" ? "facts" : "unseen" }];
  return [
    { label: "Trump", value: suitName(view.trump), kind: "trump", suit: view.trump },
    { label: view.alone ? "Alone" : "Maker", value: `{${view.maker}}`, place: "unseen" },
    { ...upcard, place: "unseen" },
  ];
}

/**
 * @param {EuchreView | null} before
 * @param {EuchreView} view
 */
function highlight(before, view) {
  const tags = view.result?.tags ?? [];
  if (tags.includes("euchred")) return { text: "Euchre!" };
  if (tags.includes("march")) return { text: view.alone ? "A lone march!" : "A march!" };
  if (!before || view.result) return null;
  const seat = view.lone_defender ?? view.maker;
  const lone = view.alone !== before.alone || view.lone_defender !== before.lone_defender;
  return lone ? { text: `{${seat}} went alone!`, seat } : null;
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
  highlight,
  notice: () => "",
  markOn: () => "",
  newCards(view) {
    if (view.phase === "discard") return [view.upcard];
    return view.bids.at(-1)?.action.startsWith("swap") ? view.swapped_for : [];
  },
  cardPoints: () => null,
};
