/** The registry of games. A new game adds a folder, and an entry here. */

/**
 * @typedef {object} GameEntry
 * @property {string} title
 * @property {string} summary shown where a game is picked from a list
 * @property {string} blurb shown on the first page
 * @property {string[]} picture for the first page: a capital is a tile, a small letter a tile just
 *   played, and a digit a premium square
 * @property {boolean} hasBoard
 * @property {string} [recordFormat] the extension of a file that other programs can read
 * @property {() => Promise<{Screen: import("./room/connection.js").GameScreen}>} loadScreen
 * @property {() => Promise<{Position: import("./review/position.js").PositionView}>} loadReview
 */

/** @type {Record<string, GameEntry>} by the server's name for the game */
export const GAMES = {
  scrabble: {
    title: "Scrabble",
    summary: "Crosswords, for 2 to 4",
    blurb: "The crossword game. Build on each other’s words.",
    picture: ["4..1.p.1...4.", ".3.TILES.2..1", "..3..a..1.3..", "1..3.y.2...3."],
    hasBoard: true,
    recordFormat: "gcg",
    loadScreen: () => import("./scrabble/scrabble.js"),
    loadReview: () => import("./scrabble/review-board.js"),
  },
  scribble: {
    title: "Scribble",
    summary: "A word race, for 1 to 6",
    blurb: "Gather letters from a shared pool and race to 200.",
    picture: [".............", "...LET*ERS...", ".............", "....words...."],
    hasBoard: false,
    loadScreen: () => import("./scribble/scribble.js"),
    loadReview: () => import("./scribble/review-pool.js"),
  },
};

export const [DEFAULT_GAME] = Object.keys(GAMES);
