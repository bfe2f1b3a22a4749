import type { BotName, GameOptions } from "../../engine/api-types.js";
import type { GameId, Outcome } from "../../engine/types.js";
import type { ProgramEntry, Source } from "../../match/types.js";
import type template from "../../vendor/texts.js";
import type { SpieltischGame } from "./game.js";
import type { SpieltischRoom } from "./room.js";

export type { Sight } from "../../match/types.js";

/** One of the element's `seats`. */
export type SeatEntry =
  "human" | BotName | { name?: string; bot?: "human" | BotName } | ProgramEntry;

/** Gets a card's name, or `"back"`. Gives a picture's address, a node, or nothing to keep ours. */
export type CardPictures = (card: string) => string | URL | Node | null | undefined;

/** A text with `{name}` for each fact, or its forms: `you` for the reader, the others by `{count}`. */
export type ElementText = string | Partial<Record<"you" | Intl.LDMLPluralRule, string>>;

type Template = typeof template;
type CommonKey = Exclude<keyof Template, GameId>;
type KeyOf<Id extends GameId> = Id extends GameId ? keyof Template[Id] : never;

/** Texts by the keys of `spieltisch/texts`. Those under a game's id hold for that game alone. */
export type ElementTexts = { [Key in CommonKey | KeyOf<GameId>]?: ElementText } & {
  [Id in GameId]?: { [Key in CommonKey | KeyOf<Id>]?: ElementText };
};

/** A room also has the texts of its own screens. */
export type RoomTexts = Record<string, ElementText | Record<string, ElementText>>;

/** The tag's attributes and properties, as a framework sets them. */
export interface SpieltischProps {
  game?: GameId;
  options?: GameOptions | string;
  seats?: readonly SeatEntry[] | string;
  record?: string | null;
  source?: Source | null;
  texts?: ElementTexts;
  cards?: CardPictures;
  language?: string;
  speed?: "slow" | "normal" | "fast" | "instant";
  theme?: "auto" | "light" | "dark";
  hand?: "unsorted" | "sorted";
  calls?: "timed" | "relaxed";
  layout?: "full" | "board";
  sound?: boolean | "";
  onmove?: (event: CustomEvent<MoveDetail>) => void;
  onundo?: (event: CustomEvent<UndoDetail>) => void;
  onend?: (event: CustomEvent<EndDetail>) => void;
  onchange?: (event: Event) => void;
  onfailure?: (event: CustomEvent<FailureDetail>) => void;
}

/** The same for `<spieltisch-room>`. */
export interface SpieltischRoomProps
  extends Pick<
    SpieltischProps,
    "game" | "options" | "cards" | "language" | "speed" | "theme" | "onend" | "onchange"
  > {
  texts?: RoomTexts;
  relays?: readonly string[] | string;
  name?: string;
  "turn-seconds"?: number | string;
}

/** One of a room's `people`. */
export interface Person {
  name: string;
  isHost: boolean;
  isAway: boolean;
  wins: number;
}

/** The `detail` of a `failure` event: a seat's function has thrown, or given no legal move. */
export interface FailureDetail {
  error: unknown;
}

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
  failure: CustomEvent<FailureDetail>;
}

type Listening<Options> = <Type extends keyof SpieltischEventMap>(
  type: Type,
  listener: (event: SpieltischEventMap[Type]) => void,
  options?: boolean | Options,
) => void;

/** Attributes as properties. One that is not set is `null`. */
type Reflected<Name extends keyof SpieltischProps> = {
  [Each in Name]-?: NonNullable<SpieltischProps[Each]> | null;
};

declare module "./settings.js" {
  interface CommonSettings<Texts> extends Reflected<"game" | "language" | "speed" | "theme"> {}
  interface Settings extends Reflected<"hand" | "calls" | "layout"> {}
}

declare module "./game.js" {
  interface SpieltischGame {
    addEventListener: Listening<AddEventListenerOptions> & HTMLElement["addEventListener"];
    removeEventListener: Listening<EventListenerOptions> & HTMLElement["removeEventListener"];
  }
}

declare module "./room.js" {
  interface SpieltischRoom {
    addEventListener: Listening<AddEventListenerOptions> & HTMLElement["addEventListener"];
    removeEventListener: Listening<EventListenerOptions> & HTMLElement["removeEventListener"];
  }
}

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "spieltisch-game": SpieltischProps & Tag<SpieltischGame>;
      "spieltisch-room": SpieltischRoomProps & Tag<SpieltischRoom>;
    }
    // @ts-ignore These names exist only where React's types do.
    type Tag<Element> = DetailedHTMLProps<HTMLAttributes<Element>, Element>;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "spieltisch-game": SpieltischGame;
    "spieltisch-room": SpieltischRoom;
  }
}
