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

export interface SpieltischEventMap extends HTMLElementEventMap {
  move: CustomEvent<MoveDetail>;
  end: CustomEvent<EndDetail>;
}

/** `<spieltisch-game>`, with its events typed. */
export interface SpieltischGameElement extends SpieltischGame {
  addEventListener<Type extends keyof SpieltischEventMap>(
    type: Type,
    listener: (event: SpieltischEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...args: Parameters<HTMLElement["addEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "spieltisch-game": SpieltischGameElement;
  }
}
