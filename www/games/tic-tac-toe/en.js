export const en = {
  name: "Tic-tac-toe",
  about: "Three in a row. The expert never loses.",
  letters:
    "`x` is a cross of seat 0, `o` a ring of seat 1, and `.` an empty cell. `a1` is at the bottom left.",
  rules:
    "Take turns to mark an empty cell. Three in a line win. A full board without a line is a draw.",

  "reason.line": "Three in a line.",
  "reason.full": "The board is full.",
  "piece.x": "cross",
  "piece.o": "ring",
};
