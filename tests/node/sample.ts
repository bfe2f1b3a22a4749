import init, {
  bot_move,
  type EngineError,
  events,
  games,
  new_game,
  play,
  type State,
  sample,
  simulate,
  state_json,
} from "spieltisch";
import { tournament } from "spieltisch/arena";
import { type MoveDetail, SpieltischGame } from "spieltisch/element";

await init();
const game = new_game("uno", {
  rules: "official",
  players: 3,
  stacking: true,
  deck: ["red-7"],
  seed: 1,
});
const state: State<"uno"> = JSON.parse(state_json(game, 0));
export const sizes: number[] = state.view.hand_sizes;
export const drawn = events(game, 0).flatMap((event) => (event.type === "draw" ? event.count : []));
play(game, bot_move(sample(state, events(game, 0)), "first", { iterations: 10 }));
export const wins: number[] = simulate("tic-tac-toe", {}, ["random", "expert"], { games: 2 }).wins;
export const isIllegal = (error: EngineError) => error.code === "illegal_move";

const element = document.createElement("spieltisch-game");
element.addEventListener("end", ({ detail }) => detail.record.trim());
const onMove = ({ detail }: CustomEvent<MoveDetail>) => detail.move.trim();
element.removeEventListener("move", onMove);
element.addEventListener("click", ({ clientX }) => clientX);
new SpieltischGame().addEventListener("undo", ({ detail }) => detail.moves + 1);
for (const { id, bots } of games()) for (const bot of bots) bot_move(new_game(id), bot);
const result = await tournament({ game: "uno", entrants: [{ name: "a", bot: "first" }] });
export const forfeits = result.standings.map((standing) => standing.forfeits + 1);

// @ts-expect-error: a misspelt option
new_game("puan-puan", { szie: 3 });
// @ts-expect-error: another game's option
new_game("puan-puan", { players: 3 });
// @ts-expect-error: no such rules
new_game("uno", { rules: "house" });
// @ts-expect-error: only Uno has this bot
bot_move(new_game("tic-tac-toe"), "first");
// @ts-expect-error: Uno has no board
export const board = state.view.board;
// @ts-expect-error: no such code
export const isOdd = (error: EngineError) => error.code === "odd";
