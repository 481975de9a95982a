// Plays rapid-draughts in a match: rapid.cjs DEPTH. NODE_PATH must lead to the package.
const readline = require("node:readline");
const { EnglishDraughts, EnglishDraughtsComputerFactory } = require("rapid-draughts/english");

const computer = EnglishDraughtsComputerFactory.alphaBeta({ maxDepth: Number(process.argv[2]) });
const number = (index) => index + 1;
const write = ({ origin, destination, captures }) =>
  [number(origin), number(destination), ...captures.map(number).sort((a, b) => a - b)].join(",");

async function main() {
  for await (const line of readline.createInterface({ input: process.stdin })) {
    let game = EnglishDraughts.setup();
    for (const played of line.split("\t")[1].split(" ").filter(Boolean)) {
      game.move(game.moves.find((legal) => write(legal) === played));
      // Its draw counts run out before ours.
      game = EnglishDraughts.setup({ ...game.engine.data, stats: { sinceCapture: 0, sinceNonKingAdvance: 0 } });
    }
    console.log(write(await computer(game)));
  }
}

main();
