// Filling in a platform's list of grades.

/** @type {typeof import("./worksheet-en.js").en} */
export const de = {
  "grading.worksheet": "Bewertungstabelle von Moodle oder Canvas ausfüllen",
  "grading.overwrite": "In der Bewertungstabelle auch meine eigenen Noten und Kommentare ersetzen",
  "grading.column": "Aufgabe im Notenbuch",
  "worksheet.filled": {
    one: "1 Note wurde eingetragen.",
    other: "{count} Noten wurden eingetragen.",
  },
  "worksheet.updated": "Diese Noten aus einem früheren Lauf haben sich geändert: {names}.",
  "worksheet.own_grades":
    "Diese haben eine Note von dir, und die bleibt: {names}. Ihre Feedback-Seiten wissen davon nichts. Um sie zu ersetzen, gib --overwrite an oder nimm den Schalter auf der Seite.",
  "worksheet.own_comments":
    "Diese haben ihre Note bekommen und behalten den Wortlaut deines Kommentars: {names}. Moodles Tabelle kennt keine Links und keine Formatierung, daher entfernt das Hochladen beides.",
  "worksheet.overwritten": "Bei diesen wurde deine Note oder dein Kommentar ersetzt: {names}.",
  "worksheet.locked":
    "Diese haben keine Note bekommen, weil die Plattform keine Änderung zulässt: {names}.",
  "worksheet.withdrawn.moodle":
    "Diese wurden ausgeschlossen, als sie schon eine Note hatten. Kein Hochladen nimmt sie weg, also lösche sie in Moodle: {names}.",
  "worksheet.withdrawn.canvas":
    "Diese wurden ausgeschlossen, als sie schon eine Note hatten, und der Import nimmt sie weg: {names}.",
  "worksheet.uncommented":
    "Diese wurden ausgeschlossen, daher wird der Kommentar eines früheren Laufs entfernt: {names}.",
  "worksheet.ungraded":
    "Für diese wurde keine Abgabe bewertet, ihre Zeilen sind unverändert: {names}.",
  "worksheet.by_name":
    "Diese wurden nur am Namen oder an der Gruppe erkannt, also prüfe, ob die Datei zu dieser Aufgabe gehört: {names}.",
  "worksheet.missing":
    "Diese haben abgegeben, aber keine Zeile ist sicher ihre, also trage ihre Noten selbst ein: {names}.",
  "worksheet.no_comments":
    "Die Tabelle hat keine Spalte für Kommentare. Schalte dafür in der Aufgabe „Feedback als Kommentar“ ein.",
  "worksheet.zero":
    "Null Punkte stehen als 0,000001 da, weil das neueste Moodle eine glatte 0 überspringt. Moodle speichert es als 0.",
  "worksheet.upload.moodle":
    "Wähle bei den Abgaben der Aufgabe „Bewertungstabelle hochladen“ und gib worksheet.csv an. Moodle überspringt alle, die nach deinem Herunterladen eine Note oder Feedback bekommen haben. Lade die Tabelle dann neu herunter und fülle sie noch einmal aus. Oder setze den Haken bei „Update von Datensätzen zulassen …“; das ersetzt auch, was du seitdem eingetragen hast.",
  "worksheet.upload.canvas":
    "Öffne in Canvas „Noten“, wähle „Importieren“ und gib worksheet.csv an. Die Datei enthält nur die Spalte „{title}“. Hast du darin nach dem Export benotet, exportiere neu und fülle noch einmal aus, sonst macht der Import das rückgängig.",
  "error.needs_against": "Noten brauchen eine Referenz, gegen die alle spielen (--against).",
  "error.no_worksheet":
    "Das ist weder Moodles Bewertungstabelle auf Englisch oder Deutsch, mit den Spalten „ID“ und „Bewertung“, noch das Notenbuch von Canvas, mit „Student“, „ID“ und „Section“.",
  "error.worksheet_format":
    "Das ist keine CSV-Datei, sondern eine Arbeitsmappe (.xlsx, .xls oder .ods) oder ein Zip. Nimm die Datei, wie du sie heruntergeladen hast, oder speichere sie als „CSV UTF-8“.",
  "error.worksheet_text":
    "Die Tabelle ist kein lesbarer Text oder größer als 4 MiB. Nimm die Datei, wie du sie heruntergeladen hast, oder speichere sie als „CSV UTF-8“.",
  "error.worksheet_row":
    "Die Zeile, die mit „{start}“ beginnt, passt nicht zu den Spalten oder hat keine Teilnehmernummer. Lade die Datei neu herunter.",
  "error.worksheet_points":
    "Die Bestwertung ist „{most}“. Die Aufgabe muss mit Punkten bewertet werden.",
  "error.worksheet_thousands":
    "Die Bestwertung „{most}“ kann drei Nachkommastellen haben oder Tausender meinen. Nimm die Datei, wie du sie heruntergeladen hast.",
  "error.other_worksheet":
    "Die Tabelle hat nicht die Nummern derer, die abgegeben haben, gehört also wohl zu einer anderen Aufgabe oder einem anderen Kurs. Lade sie dort herunter, woher die Abgaben kommen.",
  "error.no_assignments":
    "Dem Notenbuch fehlt die Zeile „Points Possible“, oder es hat keine Aufgabe. Veröffentliche die Aufgabe und exportiere das Notenbuch neu.",
  "error.which_column":
    "Welche Aufgabe bekommt die Noten? Wähle eine von diesen, im Programm mit --column und ihrem Titel oder ihrer Nummer: {names}.",
};
