// A strict TypeScript program that uses the types of the manual. package.test.js compiles it.

import init, {
  type BotSettings,
  bot_move,
  type EngineError,
  events,
  type GameEvent,
  type GameId,
  type GameInfo,
  games,
  new_game,
  play,
  type State,
  sample,
  simulate,
  state_json,
  type Tally,
} from "spieltisch";
import { type Entrant, type PlayedGame, type Standing, tournament } from "spieltisch/arena";
import { type MoveDetail, SpieltischGame } from "spieltisch/element";
import template from "spieltisch/texts";
import * as uno from "spieltisch/uno";
import { describe } from "spieltisch/words";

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

// Values that a program builds itself, so that a new required field fails here.
export const info: GameInfo = { id: "uno", options: {}, bots: ["first"], hidden_cards: true };
export const tally: Tally = { games: 1, moves: 5, wins: [1, 0], draws: 0 };
export const settings: BotSettings = { seed: 1, iterations: 1, millis: 1 };
export const entrant: Entrant = { name: "a", source: "" };
export const played: PlayedGame = {
  entrants: [0, 1],
  deal: 0,
  winner: 0,
  forfeit: { seat: 1, reason: "timeout", message: "", line: null },
  record: "",
};
const rated = { rating: 1500, low: 1400, high: 1600 };
const counts = { wins: 0, draws: 0, losses: 0, forfeits: 0 };
export const standing: Standing = { name: "a", entrant: 0, ...counts, ...rated };
export const own: State<"tic-tac-toe"> = {
  game: "tic-tac-toe",
  options: {},
  seat: null,
  moves: 0,
  to_move: 0,
  outcome: null,
  view: { board: ["...", "...", "..."], line: [] },
};
export const moved: GameEvent<"puan-puan"> = { type: "move", seat: 0, move: "a1" };
export const ids: GameId[] = ["uno", "puan-puan", "metamorphosis", "tic-tac-toe"];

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

element.game = "uno";
element.cards = (card) => (card === "back" ? undefined : `${card}.png`);
element.texts = template;
export const texts: uno.ElementTexts = { turn: { you: "Go" }, draw: "Take", uno: { hint: "Tip" } };
const loaded = uno.load("");
export const top: string = uno.state(loaded).view.top;
export const log: string[] = events(loaded).map((event) => describe(loaded, event, { viewer: 0 }));
// @ts-expect-error: this entry point has only Uno
uno.new_game("tic-tac-toe");
// @ts-expect-error: a misspelt key
element.texts = { hnit: "Tip" };
// @ts-expect-error: a text of the page, which the element does not show
element.texts = { tagline: "Ours" };
// @ts-expect-error: another game's text
element.texts = { "tic-tac-toe": { draw: "Take" } };

export async function winsIn(room: import("spieltisch/room").SpieltischRoom): Promise<number[]> {
  room.addEventListener("end", ({ detail }) => console.log(detail.record, room.link));
  if (await room.start()) console.log(room.source?.turnTime?.seconds);
  return room.people.map(({ wins }) => wins);
}
