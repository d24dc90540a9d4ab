// The shapes of the socket's messages (docs/interfaces.md) and of a game's module.

/** @typedef {{card: string, suit: string, note: string, points: number | null}} Held */
/** @typedef {{seat: number, action: string}} Turn */
/** @typedef {{seat: number, card: string}} Play */
/** @typedef {{plays: Play[], winner: number}} Trick */
/** @typedef {{seat: number, how: "claim" | "decided" | "skip", played: number}} Finished */
/** @typedef {{name: string, times: number}} Factor */
/** @typedef {{dealt: string[][], hands: string[][], aside: Record<string, string[]>}} Exposed */

/**
 * @typedef {object} Result
 * @property {string} headline
 * @property {string[]} lines
 * @property {number[]} changes
 * @property {boolean} scored
 * @property {number | null} maker
 * @property {number | null} partner
 * @property {boolean} alone
 * @property {boolean} made
 * @property {string[]} tags
 * @property {Factor[]} factors
 * @property {number[]} card_points Each seat's, where a hand is won by them.
 * @property {number[]} trump_counts Each seat's, where a hand is settled by them, unplayed.
 * @property {number[]} marks The makers' card points at which the outcome changes.
 */

/**
 * @typedef {object} View
 * @property {string} game
 * @property {number | null} seat
 * @property {{target: number, hands: number | null}} options
 * @property {number} hand
 * @property {number} hands_scored
 * @property {number | null} hands_left
 * @property {boolean} open_ended
 * @property {number[][]} teams
 * @property {number} hand_size
 * @property {number[]} dealt_in
 * @property {number[]} next_in
 * @property {number[]} sitting_out
 * @property {number[]} scores
 * @property {number[]} winners
 * @property {string} phase
 * @property {number} dealer
 * @property {number | null} to_act
 * @property {string[]} legal
 * @property {Held[]} cards
 * @property {string[]} order
 * @property {string | null} trump
 * @property {number} rest_size
 * @property {Record<string, string>} why_not
 * @property {number[]} counts
 * @property {Turn[]} bids
 * @property {Trick[]} tricks
 * @property {Play[]} trick
 * @property {number | null} winning
 * @property {number[]} taken
 * @property {Result | null} result
 * @property {Exposed | null} exposed
 */

/**
 * @typedef {object} Position What the felt needs of a state.
 * @property {View} view
 * @property {string[]} legal
 * @property {number} [match]
 * @property {number | null} [clock]
 * @property {"claim" | "decided" | null} [finish]
 * @property {boolean} [skip]
 * @property {Finished | null} [finished]
 */

/**
 * @typedef {Position & {
 *   seq: number, match: number, seat: number | null, to_act: number | null,
 *   scores: number[], winners: number[], in_play: string[]
 * }} State
 */

/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {boolean} [bot]
 * @property {string} [status]
 * @property {string | null} [level]
 * @property {boolean} [ready]
 * @property {string | null} [joining]
 */

/**
 * @typedef {object} Seating What the felt needs of a room.
 * @property {Seat[]} seats
 * @property {number | null} [you]
 * @property {number} [match]
 * @property {string} [pace]
 * @property {string} [status]
 * @property {number | null} [clock]
 * @property {boolean} [duplicate] Other tables play the same deals, and a thrown-in one counts.
 * @property {boolean} [cards_held] Until they all have, nobody is shown more than their own seat.
 */

/**
 * @typedef {Seat & {
 *   status: string, person: string | null, guest: boolean, kept: boolean, holding: boolean
 * }} LiveSeat
 */
/** @typedef {{id: number, person: string, name: string, seat: number | null}} Request */

/**
 * @typedef {Omit<Seating, "seats"> & {
 *   code: string, short_code: string, game: string, kind: string, status: string, match: number,
 *   you: number | null, host: number | null, options: Record<string, unknown>,
 *   rules: Record<string, string>, preset: string, level: string, hints: boolean, open: boolean,
 *   rated: boolean, seal: string | null, secret: string | null, phrases: string[],
 *   allows: Record<string, boolean>, explained: Record<string, string>,
 *   seats: LiveSeat[], me: string | null, title: string | null, teams: number[][], sizes: number[],
 *   next_size: number | null, until_we_stop: boolean, change_partners: boolean,
 *   watchers_write: boolean, paused: boolean, waited: number | null, requests: Request[],
 *   nudge: {at: string, by: number, seats: number[]} | null, removed: "match" | "good" | null,
 *   chat: boolean, call: {url: string, site: string} | null, absent: string[],
 *   queued: {asked: boolean} | null, matched: string | null,
 *   returning: {person: string, earlier: string, name: string}[]
 * }} Room
 */

/**
 * @typedef {object} Preferences
 * @property {"usual" | "tap" | "lift"} play
 * @property {"slow" | "normal" | "fast"} speed
 * @property {"descending" | "ascending"} sort
 * @property {"normal" | "large" | "largest"} text_size
 * @property {boolean} sound
 * @property {boolean} large_cards
 * @property {boolean} four_colour
 * @property {boolean} card_points
 * @property {boolean} play_forced
 * @property {boolean} shortcuts
 */

/**
 * @typedef {object} Terms What the engine says of a game.
 * @property {string} slug
 * @property {string} match_word
 * @property {string} score_word
 */

/**
 * @typedef {object} Draft An action that is being put together.
 * @property {string[]} cards The cards lifted.
 * @property {string | null} stem Its first words: "call H", "swap".
 */

/**
 * @typedef {object} Choice A button. It has an `action` to send, or a `stem` to choose.
 * @property {string} label
 * @property {string | null} [action] Null until the draft is complete.
 * @property {string | null} [stem] Null goes back.
 * @property {string} [spoken] Its name, where the label is only a picture.
 * @property {boolean} [primary] It confirms cards already chosen. No bid is, lest it look advised.
 * @property {boolean} [amongSuits] It stands in the row of suits.
 * @property {boolean} [apart] A slip onto it would be costly, so it keeps its distance.
 */

/**
 * @typedef {object} Decision What the viewer is being asked.
 * @property {string} prompt
 * @property {Choice[]} choices
 * @property {{count: number, from: string[], otherwise?: string}} [lift] Cards to choose first.
 * @property {boolean} [warns]
 */

/**
 * @typedef {object} Tag A word on a seat's plate or, if it is a bid, on the felt in front of it.
 * @property {string} text
 * @property {"role" | "bid" | "trouble"} [kind]
 */

/**
 * @typedef {object} Highlight Something that deserves a moment of its own.
 * @property {string} text
 * @property {number | null} [seat] Whose moment it is.
 */

/**
 * @typedef {object} Fact A tile at the top of the table.
 * @property {string} label
 * @property {string} value
 * @property {"facts" | "score" | "unseen"} [place] The last is only read out.
 * @property {string} [kind] Its class in facts.css.
 * @property {string} [suit] Drawn large beside it.
 */

/**
 * What differs between games. Its sentences may hold the marks of wording.js.
 * @template {View} [V=any]
 * @typedef {object} GameModule
 * @property {boolean} liftsToPlay Whether a card is lifted first, unless the player says otherwise.
 * @property {string[]} putsAway The verbs that take their cards out of the hand.
 * @property {(view: V, legal: string[], draft: Draft) => Decision} decide A bid to be made.
 * @property {(view: V) => string} doing What the seat to act is busy with, before the first lead.
 * @property {(action: string, view: V) => string} advise A bid, as advice.
 * @property {(bid: Turn, view: V) => string} tell A bid, once made.
 * @property {(before: V | null, view: V) => string[]} news What else has come to light.
 * @property {(view: V, seat: number) => Tag[]} tags
 * @property {(view: V) => Fact[]} facts
 * @property {(view: V) => {label: string, cards: string[]} | null} middle The kitty or the blind.
 * @property {(before: V | null, view: V) => Highlight | null} highlight
 * @property {(view: V) => string} notice What the whole table should read before the prompt.
 * @property {(view: V, card: string) => string} markOn A word for a card in the trick, or "".
 * @property {(view: V) => string[]} newCards Cards that have just joined the hand.
 * @property {(view: V, seat: number) => number | null} cardPoints
 */

export {};
