import { readHand } from "../narration.js";
import {
  BENNY,
  capitalised,
  cardName,
  cardsOf,
  FACE_DOWN,
  printedSuit,
  suitName,
  theCards,
} from "../wording.js";

/** @import { Choice, Decision, Draft, Fact, GameModule, Tag, Turn, View } from "../types.js" */

/**
 * @typedef {View & {
 *   upcard: string, upcard_is: "up" | "taken" | "down",
 *   maker: number | null, alone: boolean, lone_defender: number | null,
 *   farmer: number | null, swapped_for: string[], gift: string | null
 * }} EuchreView
 */

/** @type {Record<string, string>} */
const DOING = {
  misdeal: "showing a misdeal",
  benny: "naming trump without looking",
  discard: "discarding",
  alone: "deciding whether to go alone",
  give: "choosing a card to give",
};

/** @param {string} trump A suit, or "high" or "low". */
const trumpName = (trump) => suitName(trump) ?? `no-trump ${trump}`;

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

  if (view.phase === "misdeal") {
    const choices = [{ label: "Show them", action: "misdeal" }];
    return { prompt: "Your cards make it a misdeal.", choices };
  }
  if (view.phase === "discard" || view.phase === "give") return oneCard(view, legal, draft);
  if (view.phase === "alone") {
    const choices = [
      { label: "With partner", action: "pass" },
      { label: "Alone", action: "alone", apart: true },
    ];
    return { prompt: "Will you go alone?", choices };
  }
  if (view.phase === "defend") {
    return {
      prompt: `{${view.maker}} went alone. Defend alone?`,
      choices: [...pass, { label: "Defend alone", action: "defend alone", apart: true }],
    };
  }
  if (view.phase === "call" || view.phase === "benny") return call(view, legal, draft, pass);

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
  const suit = suitName(printedSuit(view.upcard));
  if (legal.includes("order")) {
    return `Make ${suit} trump? {${view.dealer}} would take the {${view.upcard}}.`;
  }
  if (legal.includes("order alone")) return `You may make ${suit} trump only by going alone.`;
  return `You need one of the ${suit} to make them trump.`;
}

/**
 * @param {EuchreView} view
 * @param {string[]} legal
 * @param {Draft} draft
 * @returns {Decision}
 */
function oneCard({ phase, gift, maker }, legal, { cards: [card] }) {
  const given = gift ? `You were given the {${gift}}. ` : "";
  return {
    prompt:
      phase === "give"
        ? `{${maker}} is alone. Choose your best card to give.`
        : `${given}Choose a card to discard.`,
    lift: { count: 1, from: legal.flatMap(cardsOf) },
    choices: [
      { label: capitalised(phase), action: card ? `${phase} ${card}` : null, primary: true },
    ],
  };
}

/**
 * @param {EuchreView} view
 * @param {string[]} legal
 * @param {Draft} draft
 * @param {Choice[]} pass
 * @returns {Decision}
 */
function call(view, legal, { stem }, pass) {
  const trumps = legal.flatMap((action) => action.match(/^call (\w+)$/)?.[1] ?? []);
  const noTrumps = trumps.filter((trump) => !suitName(trump));
  const label = (/** @type {string} */ trump) =>
    suitName(trump) ? `{${trump}}` : noTrumps.length > 1 ? capitalised(trump) : "No-trump";
  const alone = { label: "Alone", action: stem && `${stem} alone`, apart: true };
  return {
    prompt: stem ? `Call ${trumpName(stem.split(" ")[1])}?` : callPrompt(view, legal),
    choices: [
      ...trumps.map((trump) => ({
        label: label(trump),
        spoken: label(trump) === capitalised(trump) ? `No-trump ${trump}` : undefined,
        stem: `call ${trump}`,
        amongSuits: true,
      })),
      ...pass,
      { label: "Call", action: stem },
      ...(legal.some((action) => action.endsWith("alone")) ? [alone] : []),
    ],
  };
}

/**
 * @param {EuchreView} view
 * @param {string[]} legal
 */
function callPrompt(view, legal) {
  if (view.phase === "benny") return `The {${BENNY}} is up: name trump before you look.`;
  const or = legal.includes("call high") ? " or no-trump" : "";
  if (!legal.includes("pass")) return `You are stuck: choose a suit${or}.`;
  return `Choose a suit${or || " for trump"}, or pass.`;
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
    lift: { count: 3, from: swaps.flatMap(cardsOf), otherwise: "Nothing above a ten is swapped." },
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
  if (verb === "call") return `Call ${trumpName(suit)}${alone}`;
  if (verb === "misdeal") return "Show your cards";
  if (view.phase === "alone") return alone ? "Go alone" : "Play with your partner";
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
      return `{${seat}} ${took} up ${suitName(printedSuit(view.upcard))}${alone}.`;
    case "call":
      return `{${seat}} called ${trumpName(suit)}${view.upcard === BENNY ? " without looking" : alone}.`;
    case "alone":
      return `{${seat}} went alone.`;
    case "give":
      return `{${seat}} gave {${view.maker}} ${view.gift ? theCards([view.gift]) : "a card"}.`;
    case "misdeal":
      return `{${seat}} showed a misdeal.`;
    case "discard":
      return `{${seat}} discarded${cards && ` ${cards}`}.`;
    case "swap":
      return `{${seat}} swapped ${cards || "three cards"} for the kitty.`;
    case "defend":
      return `{${seat}} chose to defend alone.`;
    default:
      return `{${seat}} ${view.upcard === BENNY && seat === view.maker ? "did not go alone" : "passed"}.`;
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
  if (before && view.cards.length && !before.cards.length) lines.push(readHand(view));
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
function holdsUpcard({ upcard, upcard_is, tricks, trick, dealer, sitting_out }) {
  if (sitting_out.includes(dealer)) return false;
  const played = [...tricks.flatMap(({ plays }) => plays), ...trick];
  return upcard_is === "taken" && !played.some(({ card }) => card === upcard);
}

/**
 * An upcard that is ordered up stays where it is when the dealer sits out.
 * @param {EuchreView} view
 */
function upcardsFate({ upcard, upcard_is, trump }) {
  if (upcard_is !== "down") return upcard_is === "up" ? "Upcard" : "Picked up";
  return trump === printedSuit(upcard) ? "Left in the kitty" : "Turned down";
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
  const secondRound = view.upcard_is === "down" && view.trump !== printedSuit(view.upcard);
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
    suitName(view.trump)
      ? { label: "Trump", value: suitName(view.trump), kind: "trump", suit: view.trump }
      : { label: "No-trump", value: `${capitalised(view.trump)} wins` },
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
  if (tags.includes("super euchre")) return { text: "A super euchre!" };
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
  putsAway: ["discard", "swap", "give"],
  decide,
  doing: (view) => DOING[view.phase] ?? "bidding",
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
    if (view.phase === "discard" || view.phase === "give") return [view.gift ?? view.upcard];
    return view.bids.at(-1)?.action.startsWith("swap") ? view.swapped_for : [];
  },
  cardPoints: () => null,
};
