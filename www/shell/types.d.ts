import type { Game } from "../engine.js";
import type { Seat } from "../match/types.js";
import type { SaveSlot } from "../storage/save-slot.js";
import type { GameScreen } from "./game-screen.js";
import type { Shell } from "./shell.js";

/** What fills the players' page at one address. */
export interface Screen {
  /** Takes up a changed setting. */
  apply(setting: string): void;
  /** Whether it asks first, and may then call `go`. */
  holdsBack?(go: () => void): boolean;
}

/** The players' page, as its screens see it. */
export interface App {
  readonly shell: Shell;
  /** Shows what the address asks for, or else the home page and the reason. */
  follow(): Promise<void>;
  /** Goes to an address within this page. */
  goTo(address: string): void;
  /** The address takes the place of the present one, and the screen stays. */
  standAt(address: string): void;
  /** A new screen starts at its top, for the eye and for the keyboard. */
  startAtTop(): void;
  /** Goes to a new game. */
  start(game: Game, seats: Seat[], marks?: SaveSlot["marks"], id?: string): Promise<unknown>;
  /** Shows a game at the present address. The slot's marks say who is here, and how it is run. */
  showGame(game: Game, seats: Seat[], slot: SaveSlot): GameScreen;
  /** Goes to a game that branches off a finished one, perhaps with a move of its own. */
  playOn(record: string, hasMoved: boolean): void;
}
