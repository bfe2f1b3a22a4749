// What each command gets of the flags that commands.js declares.

export interface GameFlags {
  site?: string;
  game?: string;
  option?: string[];
}

export interface TermFlags {
  games?: number;
  seed?: number;
  millis?: number;
  mostMoves?: number;
  opening?: number;
  opponents?: number;
  final?: number;
  allowSearches?: boolean;
  /** False after `--no-stand-in`. */
  standIn?: boolean;
}

export interface ControlFlags {
  workers?: number;
  /** False after `--no-sandbox`, and true if `--sandbox` names no command. */
  sandbox?: string | boolean;
  language?: string;
  worksheet?: string;
  column?: string;
  overwrite?: boolean;
}

export interface MatchFlags extends GameFlags, TermFlags, ControlFlags {
  out?: string;
  watch?: boolean;
  from?: string;
  move?: number;
  /** False after `--no-clock`. */
  clock?: boolean;
}

export interface CompareFlags extends GameFlags, TermFlags, ControlFlags {
  against?: string;
}

export interface TournamentFlags extends GameFlags, TermFlags, ControlFlags {
  out?: string;
  shard?: { part: number; parts: number };
  check?: boolean;
  layout?: string;
  student?: string[];
  new?: string[];
  use?: string[];
  main?: string[];
  exclude?: string[];
  include?: string[];
  against?: string;
  pass?: number | "none";
  pseudonyms?: boolean;
  keepGames?: boolean;
  sameCourse?: boolean;
}

export interface KitFlags extends GameFlags, TermFlags, ControlFlags {
  out: string;
  against?: string;
}

export interface RowFlags {
  site?: string;
  rows?: "games" | "moves";
  out?: string;
  columns?: string;
}

export interface SimulateFlags extends GameFlags, RowFlags {
  bots: string;
  games?: number;
  seed?: number;
  iterations?: number;
  workers?: number;
}

export interface SiteFlags {
  out?: string;
  relay?: string[];
  /** True if the flag names no file. */
  zip?: string | true;
  serve?: boolean;
}
