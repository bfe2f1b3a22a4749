export const texts = {
  en: {
    name: "Connect Four",
    about: "Drop discs until four of yours stand in a line.",
    rules: "Take turns to drop a disc into a column. Four in a row, a column or a diagonal win.",
    letters:
      "`x` is a disc of seat 0, `o` one of seat 1, and `.` is empty. `a` is the left column.",
    "reason.line": "Four in a line.",
    "reason.full": "The rack is full.",
    "piece.red": "red",
    "piece.yellow": "yellow",
    column: "Column {column}, from the bottom: {pieces}",
  },
  de: {
    name: "Vier gewinnt",
    about: "Wirf Scheiben ein, bis vier deiner Farbe in einer Reihe liegen.",
    rules: "Werft abwechselnd eine Scheibe ein. Vier waagerecht, senkrecht oder schräg gewinnen.",
    letters:
      "`x` ist eine Scheibe von Platz 0, `o` eine von Platz 1, und `.` ist leer. `a` ist die linke Spalte.",
    "reason.line": "Vier in einer Reihe.",
    "reason.full": "Das Gitter ist voll.",
    "piece.red": "rot",
    "piece.yellow": "gelb",
    column: "Spalte {column}, von unten: {pieces}",
    "error.not_a_column": "„{text}“ ist keine Spalte. Nenne einen Buchstaben von a bis g.",
    "error.column_full": "Die Spalte {column} ist voll.",
  },
};
