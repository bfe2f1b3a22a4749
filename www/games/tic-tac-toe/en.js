export const en = {
  name: "Tic-tac-toe",
  about: "Three in a row. The expert never loses.",
  rules:
    "Take turns to mark an empty cell. Three in a line win. A full board without a line is a draw.",

  "reason.line": "Three in a line.",
  "reason.full": "The board is full.",
  "piece.x": "cross",
  "piece.o": "ring",
};
