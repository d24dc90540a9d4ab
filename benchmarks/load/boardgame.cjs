// Baseline: boardgame.io with a trivial four-player game, kept in memory.

const { Server } = require("boardgame.io/server");

const game = {
  name: "turns",
  disableUndo: true,
  setup: () => ({ padding: "x".repeat(Number(process.env.PADDING)) }),
  turn: { maxMoves: 1 },
  moves: { play: () => {} },
};

Server({ games: [game], origins: [] }).run({
  port: { host: "127.0.0.1", port: Number(process.env.PORT) },
});
