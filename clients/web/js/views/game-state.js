// @ts-check
// A game's status in words. "Lost" is kept for matches: a game that ends with cards left may still be the best score.

/** @type {Record<string, string>} */
const STATES = { playing: "Playing", won: "Won", lost: "No moves left", resigned: "Resigned", expired: "Out of time" };

export const gameState = (/** @type {{status: string}} */ { status }) => STATES[status] ?? status;
