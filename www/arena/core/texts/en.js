export const en = {
  "arena.about": "Write a bot, try it, and hold a tournament. Nothing leaves this browser.",
  "arena.game": "Game",
  "tab.workshop": "Write a bot",
  "tab.tournament": "Tournament",
  "tab.results": "Results",

  // The bots
  "bot.heading": "Bot",
  "bot.name": "Name",
  "bot.language": "Language",
  "bot.other_language": "This is a new bot in {language}. “{name}” is still in the list.",
  "python.loading": "Loading Python (6 MB). It then stays on this device.",
  "python.starting": "Starting Python…",
  "python.retry": "Try again",
  "bot.new": "New bot",
  "bot.default_name": "My bot",
  "bot.source": "Source",
  "bot.download": "Download",
  "bot.earlier": "Swap with the earlier version",
  "finding.at": "Line {line}: {message}",
  "finding.syntax": "Syntax error: {detail}",
  "finding.import": "A bot is one file, and cannot import “{detail}”.",
  "finding.no_function": "“export default function” is missing.",
  "finding.unknown_name": "“{detail}” is declared nowhere.",

  // Trying one
  trial: "Try it",
  "trial.self": "Myself",
  "trial.seat": "My bot's seat",
  "trial.start": "Play a game",
  "trial.console": "Console",
  "trial.cut": "The rest of this game's output was cut.",
  "trial.show_line": "Go to line {line}",
  "trial.position": {
    one: "It happened after 1 move, in the position on the table.",
    other: "It happened after {count} moves, in the position on the table.",
  },

  // The tournament
  terms: "Terms",
  "terms.games": "Games per pairing",
  "terms.millis": "Time per move (ms)",
  "terms.seed": "Seed (empty: random)",
  "terms.start": "Start the tournament",
  "terms.mostMoves": "Drawn after (moves)",
  "terms.opening": "Drawn opening moves",
  "terms.opening.usual": "As few as needed",
  "terms.against": "Who plays whom (of those ticked)",
  "terms.all": "Everybody plays everybody",
  "terms.only": "Everybody plays only {name}",
  "terms.standIn": "Stand-in after a forfeit",
  "terms.standIn.about":
    "At a larger table a plain built-in plays on, so that the others' game counts.",
  "terms.searches": "Bots may call the engine's searches",
  "terms.searches.about": "Without this, no bot can borrow a built-in such as the expert.",
  "entry.trying": "Trying the bots: {done} of {total}",
  "entry.sound": "All bots were tried, and they play.",
  "entry.faulty": { one: "1 bot is faulty: {names}.", other: "{count} bots are faulty: {names}." },
  "entry.error": "Forfeits every game. {words}",
  "entry.errors": {
    one: "1 bot makes no move, and forfeits every game:",
    other: "{count} bots make no move, and forfeit every game:",
  },
  "entry.warnings": {
    one: "1 bot plays, but failed in a trial game:",
    other: "{count} bots play, but failed in a trial game:",
  },

  // Results
  standings: "Standings",
  "standings.rating": "Rating",
  "standings.interval": "95% interval",
  "standings.forfeits": "Forfeits",
  "standings.luck":
    "Where two intervals overlap, the difference may be luck. Play more games to narrow them.",
  "standings.seed": "Seed: {seed}",
  cross: "Cross table",
  "cross.none": "With more than {count} bots there is no cross table.",
  final: "Final",
  "terms.opponents": "Opponents for each bot",
  "standings.with_final": "The final decides the finalists' places. These figures count all games.",
  "standings.search": "Find a bot",
  "standings.shown": "{count} of {all} bots are shown.",
  "standings.more": "… and {count} more in standings.csv",
  "faults.more": "… and {count} more. Search for a bot to see its forfeits.",
  "games.chosen":
    "This page holds {count} of {all} games: a choice of forfeits, wins and other games. The results count all of them, and the teacher's tournament.json has every record.",
  "cross.about": "The row's points against the column: 1 for finishing ahead, ½ for a draw.",
  games: "Games",
  "games.all": "All",
  "games.only_forfeits": "Only forfeits",
  "games.number": "Game {number}",
  "games.forfeit": "{name} forfeits.",
  "report.title": "Tournament: {game}",
  "standings.share": "Share won",
  "standings.passed": "Passed",
  "standings.pass": "A share of {pass}% passes.",
  "standings.ungraded": "no grade",
  "standings.distinct": "Distinct",
  "standings.repeats":
    "Some games repeat an earlier one move for move. The intervals count only the distinct games.",
  "standings.retries": "Second chances",
  "standings.against":
    "Everybody played only {name}. The share is the part of its games that a bot won. A draw is no win.",
  "standings.stopped": {
    one: "1 game was drawn after {moves} moves.",
    other: "{count} games were drawn after {moves} moves.",
  },
  faults: "Forfeits",
  "faults.count": { one: "1 game: {words}", other: "{count} games: {words}" },
  "faults.on_entry": "In a trial game: {words}",
  "games.opening": {
    one: "The first move of each game was drawn by lot.",
    other: "The first {count} moves of each game were drawn by lot.",
  },
  "games.next": "Next game",
  "games.list": "To the list",
  "standings.reference": "{name} (reference)",
  "standings.interim": "These ratings mean little until everybody has met everybody.",
  "games.stopped": "Drawn after {count} moves.",
  "games.others_draw": "The others draw.",
  "games.retry": "{name} got a second chance, because the machine was busy.",
  yes: "yes",
  no: "no",

  // Errors
  "error.bad_setup": "tournament takes one object with its terms.",
  "error.bad_term": "“{name}” is missing, has the wrong type, or is none of the terms: {names}.",
  "error.bad_number": "{name} must be a whole number from {min} to {max}.",
  "error.entrant_count": "A tournament needs a list of 2 to {max} entrants.",
  "error.bad_entrant":
    "Each entrant needs a name of 1 to 100 characters, and one of bot, source and command.",
  "error.no_such_bot": "{name} names no built-in bot of this game. It has: {names}.",
  "error.source_too_large": "The source of {name} is larger than 4 MiB.",
  "error.same_name": "Two entrants are called {name}. Rename one.",
  "error.too_many_games":
    "That would be at least {count} games, and the limit is {max}. Choose fewer games per pairing, or fewer opponents (--opponents).",
  "error.too_many_for_page":
    "That would be at least {count} games, and the page plays at most {max}. Choose fewer, or use the spieltisch program.",
  "error.no_ranking":
    "opponents and final are for a ranking. They do not go with against or oneTable.",
  "error.no_page": "A tournament needs a browser's page or Node. In a worker, use simulate.",
  "error.no_runner": "In Node, a tournament needs the whole package. Import spieltisch/arena.",
  "error.no_reference": "against must be the name of one of the entrants.",
  "error.opening_with_chance":
    "This game has chance, so its deals differ by themselves. Leave the opening out.",
  "error.opening_too_long":
    "An opening of {opening} moves is too long: none was found that leaves this game to be played. Choose a shorter one.",
  "error.table_full": "This game has {seats} seats, and there are more bots than that.",

  // The kit's guide, and the comments in the starter bot
  "kit.opening":
    "In the tournament, each game begins with a few moves that are drawn by lot, and is played from every seat. Your bot finds them in `played`, its own seat's too, so it must not count on the starting position. Try that with `--games 100`.",
  "starter.head":
    'A bot is a function that is called whenever it is its turn, and returns a move.\n  state        what your seat can see; state.view holds the board or your hand\n  legal_moves  the moves that you may return, such as "{example}"\n  events       all that has happened so far, as your seat saw it\n  seat         your seat, counted from 0\n  seed         a number for your own chance; Math.random is seeded with it\n  engine       the rules: sample, play, legal_moves, state_json, undo and more',
  "starter.python":
    'A bot is a function that is called whenever it is its turn, and returns a move.\n  turn.legal        the moves that you may return, such as "{example}"\n  turn.view         a dict with the board, or your hand and the table\n  turn.seat         your seat, counted from 0\n  turn.seed         a number for your own chance; the module random is seeded with it\n  turn.after(move)  the position after a move, with legal, view, to_move, winner and after',
  "starter.sample": "A game to try moves on. Cards that you have not seen are dealt anew in it.",
  "starter.judge": "How good is this position for you? Improve this first.",
  "starter.board": "The game goes on. Try counting something in the view.",
  "standings.unfinished": "This tournament is not finished. These results will still change.",
  "standings.before_final": "The final has not been played yet. These results will still change.",
  "games.stand_in": "Stand-in for {name} (from move {number})",
};
