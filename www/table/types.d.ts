// What a game's folder gives the page, and what its board gets from the table.

import type { GameEvent, State } from "../engine/api-types.js";
import type { GameTexts, Texts } from "../texts/index.js";
import type { Facts } from "../texts/wording.js";
import type { Sound } from "./sounds.js";
import type { Voice } from "./voice.js";

/** What a board shows at one moment. */
export interface Frame<S = State, E = GameEvent> {
  state: S;
  /** The moves of the person at the screen; none while they must wait. */
  legal: string[];
  /** What led here from the last frame, to be animated. */
  news: E[];
  /** Whether the move in `news` was on the table already, and has only been settled now. */
  wasLaid?: boolean;
  lastMove?: string;
  hint?: string;
  /** The events that `befalls` names, from the viewer's own last move on. */
  befallen?: E[];
}

/** What the table offers to a board. */
export interface Host {
  voice: Voice;
  /** Plays the move, or shows why it is refused. */
  play(move: string): void;
  /** Plays them one after another. It stops before one that is not legal by then. */
  playAll?(moves: string[]): void;
  /** Whether the board may offer help of its own. */
  allowsHints?: boolean;
  /** The moves that would lose at once. */
  losingMoves(): string[];
  /** Keeps a double tap from a button that the board shows between two frames. */
  protect(button: HTMLButtonElement): HTMLButtonElement;
  /** 1 at the normal speed, more when slower. */
  pace(): number;
  /** Whether the screen lies among the players, who read it from all sides. */
  isFlat?: boolean;
}

/** It is handed frames, and hands back moves. It knows no rule. */
export interface Board<S = State, E = GameEvent> {
  element: HTMLElement;
  render(frame: Frame<S, E>): void;
  /** Shows a reaction at a seat for a moment. */
  showAt?(seat: number, sign: string): void;
  destroy?(): void;
}

/** One playable step of a game's lesson. */
export interface LessonStep {
  /** The moves that lead to its position. */
  after: string[];
  /** What the learner is to play. */
  move: string;
  /** What the opponent answers. */
  reply?: string;
}

/** A move that a hint or a review speaks of, tried out on a sample. */
export interface Trial<S = State, E = GameEvent> {
  move: string;
  /** The move that beats it. With one, a reason against `move` is wanted, and else one for it. */
  better?: string;
  legal: string[];
  before: S;
  after: S;
  news: E[];
  /** All that the seat had seen before. */
  past: E[];
  /** The move that it is compared with, tried on the same sample: `better`, or else a worse one. */
  rival?: Trial<S, E>;
}

/** How a seat has done, for the podium. */
export interface Standing {
  /** Among those whose places the outcome leaves equal, the lowest comes first. Partners add up. */
  behind: number;
  /** It stands on the step, and the last `gained` of it are counted up. */
  points?: number;
  gained?: number;
}

/** The default export of a game's `index.js`. It needs `create`, and the `texts` of `GameTexts`. */
export interface Kind<S = State, E = GameEvent> extends GameTexts {
  styles?: URL[];
  /** For styles that several games share. Its tile and its table get it as `data-look`. */
  look?: string;
  create(host: Host): Board<S, E>;
  /** For the home page. With options, it stands beside the choice of those. */
  picture?(options: Record<string, string | number | boolean> | undefined, texts: Texts): Element;
  /** One move or a few, to show how they are typed. */
  example?: string;
  /** The option that the home page asks for. */
  asks?: string;
  /** Rule sets that the home page offers in its place, by the texts `preset.<name>`. The first is the default. */
  presets?: Record<string, Record<string, string | number | boolean>>;
  /** The options that the form shows together, under the texts `group.<name>`. Only the first group begins open. */
  optionGroups?: Record<string, string[]>;
  /** The option that says how many play. */
  seatsOption?: string;
  /** For a newcomer's first game. Step n has the texts `lesson.<n>` and `lesson.<n>.done`, from 1. */
  lesson?: { options: Record<string, string | number | boolean | string[]>; steps: LessonStep[] };
  /**
   * Whether the table leaves a call open, when the board plays a move that owes one. The rules say
   * which moves those are, through `Game::with_call`.
   */
  hasCalls?: boolean;
  soundOf?(event: E): Sound | undefined;
  /** The picture of a seat's player, in place of ours. */
  portrait?(seat: number, voice: Voice): Element;
  /** The usual bot in the other seats. Without it, an address or an element seats people there. */
  opponent?: string;
  /** The end of the arena's starter bot: JavaScript that returns how good `view` is. */
  judgement?: string;
  moveInWords?(move: string, voice: Voice): string;
  /**
   * A move as the subject of the coach's sentences, where `moveInWords` would not do. For a move
   * that is one word, the text `why.move.<word>` is enough.
   */
  moveInSentence?(move: string, voice: Voice): string | undefined;
  /** The spelling of a move that was typed in words. By default, the words of `moveInWords` count. */
  readMove?(text: string, voices: Voice[], legal: string[]): string | undefined;
  /** A line for the log. A move has one anyway, unless this gives the empty string. `state` is the latest. */
  describe?(event: E, voice: Voice, state: S): string | undefined;
  /** Whether this is done to that seat, as a penalty is. The news then tells that, and not the move. */
  befalls?(event: E, seat: number): boolean;
  /** A sentence for the news about what hangs over the seat to move, after a move of `mover`. */
  threatIn?(state: S, voice: Voice, mover?: number): string | undefined;
  /** What there is to read about an event that stops play, by `Game::stops_for`. `past` came before it. */
  notice?(event: E, voice: Voice, state: S, past: E[]): HTMLElement;
  /** For each seat of a finished game. `last` are the events that its last move has stopped for. */
  standings?(state: S, last: E[]): Standing[];
  /**
   * The text that gives a plain reason in one sentence, if there is one. It also gets the fact `move`.
   * A reason that is also given for the rival is left out. `cardReasons` makes this for a card game.
   */
  reasonFor?(trial: Trial<S, E>, voice: Voice): { key: string; facts?: Facts } | undefined;
  /** What went against the viewer between two of its decisions, for the story of a lost game. */
  setbackIn?(stretch: { before: S; news: E[]; after: S }, voice: Voice): string | undefined;
  /** If the event ends a round: who won it, or `null`. A review charts each round by itself. */
  roundWinner?(event: E): number | null | undefined;
  /** What all seats held at one point of a finished game, from the state of each. */
  reveal?(states: S[], voice: Voice): HTMLElement;
}
