// Filling in a platform's list of grades.

/** @type {typeof import("./worksheet-en.js").en} */
export const de = {
  "grading.worksheet": "Moodles Bewertungstabelle ausfüllen",
  "grading.overwrite": "Auch meine eigenen Noten und Kommentare ersetzen",
  "worksheet.filled": {
    one: "1 Note wurde eingetragen.",
    other: "{count} Noten wurden eingetragen.",
  },
  "worksheet.ungraded":
    "Für diese wurde keine Abgabe bewertet, ihre Zeilen sind unverändert: {names}.",
  "worksheet.missing":
    "Diese haben abgegeben, aber keine Zeile der Tabelle hat ihren Namen und ihre Nummer: {names}.",
  "worksheet.no_comments":
    "Die Tabelle hat keine Spalte für Kommentare. Schalte dafür in der Aufgabe „Feedback als Kommentar“ ein.",
  "error.needs_against": "Noten brauchen eine Referenz, gegen die alle spielen (--against).",
  "error.no_worksheet":
    "Das ist keine Bewertungstabelle von Moodle auf Englisch oder Deutsch: Die Spalte „ID“ oder „Bewertung“ fehlt.",
  "error.worksheet_row":
    "Zeile {row} der Tabelle ist abgeschnitten oder hat keine Teilnehmernummer. Lade die Tabelle neu herunter.",
  "error.worksheet_points":
    "Die Bestwertung der Tabelle ist „{most}“. Die Aufgabe muss mit Punkten bewertet werden, mit einem Maximum unter 1000.",
};
