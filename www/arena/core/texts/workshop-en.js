// Writing and trying a bot, on the page and with the kit.

export const en = {
  // The bots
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
  "finding.at": "Line {line}: {message}",
  "finding.syntax": "Syntax error: {detail}",
  "finding.import": "A bot is one file, and cannot import “{detail}”.",
  "finding.no_function": "“export default function” is missing.",
  "finding.unknown_name": "“{detail}” is declared nowhere.",

  // Trying one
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
  "trial.key": "Ctrl+Enter",
  "trial.again": "Same deal again",
  "trial.here": "Same position again",
  "trial.here.about": "Hands the position on the board to the bot as it is now",
  "trial.empty": "Play a game, and it is shown here.",
  "trial.silent": "What your bot prints is shown here. [12] means after 12 moves.",
  "editor.keys": "Tab indents. To leave the editor, press Escape and then Tab.",

  // Versions, series and comparisons
  version: "Version",
  "version.now": "Present code",
  "version.numbered": "Version {number}",
  "version.opened":
    "Version {number} is in the editor. The code that stood there is version {kept}.",
  "series.start": "Play 100 games",
  "series.compare": "Compare",
  "series.with": "Compare with",
  "series.alone": "No other version",
  "series.no_other":
    "Change your bot first. It is then compared with a version that you have played before.",
  "series.no_human": "For this, the opponent must be a computer. Choose one under “Against”.",
  "series.stop": "Stop",
  "series.progress": { one: "1 game is played.", other: "{count} games are played." },
  "series.stopped": { one: "Stopped after 1 game.", other: "Stopped after {count} games." },
  "series.heading": "{name} at {game}, against {against}:",
  "series.opening": {
    one: "Each game begins with 1 random move.",
    other: "Each game begins with {count} random moves.",
  },
  "series.against": "Against {name}:",
  "series.share":
    "{name} won {share}% (95% interval: {from}% to {to}%). Won {wins}, drawn {draws}, lost {losses}.",
  "series.forfeits": {
    one: "It forfeited 1 game: {words}",
    other: "It forfeited {count} games, the first like this: {words}",
  },
  "series.better": "{name} is better than {other}. That was clear after {count} games each.",
  "series.worse": "{name} is worse than {other}. That was clear after {count} games each.",
  "series.close": "{name} and {other} are too close to tell after {count} games each.",
  "series.hopeless":
    "Neither {name} nor {other} has won a game. Compare them against a weaker opponent.",
  "series.lost": "Lost games",
  "cli.debugger": "Java waits until you attach your debugger.",
  "cli.lost": "Lost games: {numbers}",
  "cli.one_game":
    "A bot that starts by itself plays one game. For more, run: node play.mjs bot.py --games 100",

  // The manual beside the editor, and what is completed in it
  manual: "Manual",
  "manual.about":
    "Your function gets `turn`, the present position, and returns one of `turn.legal`.",
  "manual.position": "Every position has",
  "manual.turn": "turn also has",
  "manual.view": "At the start of this game, view is",
  "manual.keys":
    "Ctrl+Enter plays a game, and Ctrl+Space lists what can follow a dot. While you try a bot it has three seconds a move, and in many games {millis} ms.",
  "member.legal": "The moves of whoever is to move. It is empty after the end.",
  "member.view": "The board, or your hand and the table",
  "member.to_move": "The seat to move. There is none after the end.",
  "member.winner": "The seat that has won, if one has",
  "member.state": "All of this, with the options and the number of moves",
  "member.after": "The position after that move",
  "member.children": "Each legal move with the position after it, as pairs",
  "member.playouts": "How n random games from here end: wins[seat] and draws",
  "member.wins": "Of playouts: how many each seat has won",
  "member.draws": "Of playouts: how many nobody has won",
  "member.seat": "Your seat, counted from 0",
  "member.seed": "A number for your own chance. The usual random numbers follow it already.",
  "member.events": "All that has happened so far, as your seat saw it",
  "member.redeal": "Guesses hidden cards and dice anew, for after and children",
  "member.engine": "The engine's own functions, such as sample and play",

  // The kit's guide, and the comments in the starter bot
  "kit.opening":
    "In the tournament, each game begins with a few moves that are drawn by lot, and is played from every seat. Your bot finds them in `played`, its own seat's too, so it must not count on the starting position. Try that with `--games 100`.",
  "kit.moves": "A move is one word, such as {moves}.",
  "kit.board":
    "`board` has one word for each row, the top row first, and one letter for each cell.",
  "kit.letters": "This shows which letters a move of each seat changes:",
  "kit.start": "At the start",
  "kit.played": "Seat {seat}: {move}",
  "kit.cards":
    "The cards that you cannot see are guessed. `after` and `next` keep to one guess until your bot prints `redeal` and reads `ready`, or in Python calls `turn.redeal()`. Each playout has its own guess, and ends with the round.",
  "kit.dice":
    "What chance will bring is guessed. `after` and `next` keep to one guess until your bot prints `redeal` and reads `ready`, or in Python calls `turn.redeal()`. Each playout has its own guess.",
  "starter.head":
    'A bot is a function that is called at each of its turns,\nand returns a move. “Manual” explains all that it gets.\n  turn.legal       the moves that you may return, such as "{example}"\n  turn.view        the board, or your hand and the table\n  turn.seat        your seat, counted from 0\n  turn.children()  each move with the position after it',
  "starter.judge": "How good is this position for you? Improve this first.",
  "starter.board": "The game goes on. Try counting something in the view.",
};
