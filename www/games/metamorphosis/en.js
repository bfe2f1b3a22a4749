export const en = {
  name: "Metamorphosis",
  about: "Flip pieces until a chain joins your two edges.",
  letters:
    "`x` is a black piece and `o` a white one. `colors` has each seat's colour, and `chain` the cells that join their edges. `a1` is at the bottom left. Where `legal` has `swap`, that move trades the colours.",
  rules:
    "Black joins top and bottom, White joins left and right. Pieces of one colour that touch along a side form a group.\nFlip any piece, of either colour, so that the number of groups goes down. On the screen, dots mark these flips.\nYou win if a group of yours joins your edges after your opponent's move. If no flip is left, whoever moved last wins with such a group; otherwise it is a draw.\nInvented by Gregory Keith Van Patten in 2009.",

  "option.size": "Board size",
  "value.size": "{value} × {value}",
  "option.pie": "Pie rule",
  "explain.pie": "Instead of the second move, the players may swap colours.",

  "reason.connection": "A chain joins both edges.",
  "reason.no_moves": "No flip is left.",
  "piece.black": "black",
  "piece.white": "white",
  black: "Black: top–bottom",
  white: "White: left–right",
  flips: { you: "You flip {move}.", other: "{name} flips {move}." },
  swaps: { you: "You swap colours.", other: "{name} swaps colours." },
  swap: "Swap colours",
  "why.move.swap": "swapping colours",
  threat: {
    you: "A chain joins both edges. Break it now, or it wins.",
    other: "A chain joins both edges. {name} must break it now, or it wins.",
  },
  "lesson.1":
    "You are Black, and must join top and bottom. Pieces that touch along a side are a group. Flip {move}.",
  "lesson.1.done": "Five pieces became one group. Every flip must leave fewer groups than before.",
  "lesson.2": "You may flip a piece of either colour, your own too. Flip {move}.",
  "lesson.2.done": "That joined white pieces. In a game, dots mark the flips that you may make.",
  "lesson.3":
    "White has joined left and right, and wins if that chain outlasts your move. Break it at {move}.",
  "lesson.3.done": "The chain is broken, and the game goes on.",
  "lesson.4": "Now join top and bottom yourself. Flip {move}.",
  "lesson.4.done": "White has no flip that breaks this chain. You win!",
};
