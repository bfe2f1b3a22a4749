// Two computer players play Metamorphosis: `node examples/node/match.js`.

import init, { bot_move, legal_moves, new_game, play, save, state_json } from "spieltisch";

await init();
const game = new_game("metamorphosis", { size: 6 });
while (legal_moves(game).length > 0) {
  const { to_move } = JSON.parse(state_json(game));
  play(game, bot_move(game, to_move === 0 ? "medium" : "easy"));
}
console.log(JSON.parse(state_json(game)).view.board.join("\n"));
console.log(save(game, { name0: "medium", name1: "easy" }));
