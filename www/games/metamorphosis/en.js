export const en = {
  name: "Metamorphosis",
  about: "Flip pieces until a chain joins your two edges.",
  rules:
    "Black joins top and bottom, White joins left and right. Pieces of one colour that touch along a side form a group.\nFlip any piece, of either colour, so that the number of groups goes down. Dots mark these flips.\nYou win if a group of yours joins your edges after your opponent's move. If no flip is left, whoever moved last wins with such a group; otherwise it is a draw.\nInvented by Gregory Keith Van Patten in 2009.",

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
  threat: {
    you: "A chain joins both edges. Break it now, or it wins.",
    other: "A chain joins both edges. {name} must break it now, or it wins.",
  },
};
