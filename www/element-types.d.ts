import type { SpieltischGame } from "./element.js";
import type { Outcome } from "./engine/types.js";

/** The `detail` of a `move` event. */
export interface MoveDetail {
  seat: number;
  move: string;
}

/** The `detail` of an `end` event. */
export interface EndDetail extends Outcome {
  record: string;
}

/** The `detail` of an `undo` event. */
export interface UndoDetail {
  /** How many moves are left. */
  moves: number;
}

export interface SpieltischEventMap extends HTMLElementEventMap {
  move: CustomEvent<MoveDetail>;
  undo: CustomEvent<UndoDetail>;
  end: CustomEvent<EndDetail>;
}

type Listening<Options> = <Type extends keyof SpieltischEventMap>(
  type: Type,
  listener: (event: SpieltischEventMap[Type]) => void,
  options?: boolean | Options,
) => void;

declare module "./element.js" {
  interface SpieltischGame {
    addEventListener: Listening<AddEventListenerOptions> & HTMLElement["addEventListener"];
    removeEventListener: Listening<EventListenerOptions> & HTMLElement["removeEventListener"];
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "spieltisch-game": SpieltischGame;
  }
}
