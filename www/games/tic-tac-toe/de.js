export const de = {
  name: "Tic-Tac-Toe",
  about: "Drei in einer Reihe. Der Experte verliert nie.",
  rules:
    "Markiert abwechselnd ein leeres Feld. Drei in einer Reihe gewinnen. Ein volles Brett ohne Reihe ist unentschieden.",

  "reason.line": "Drei in einer Reihe.",
  "reason.full": "Das Brett ist voll.",
  "piece.x": "Kreuz",
  "piece.o": "Kreis",

  "error.cell_taken": "{cell} ist besetzt. Wähle ein leeres Feld.",
};
