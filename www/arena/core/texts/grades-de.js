// What a student is told, and what the teacher should know about a grade.

/** @type {typeof import("./grades-en.js").en} */
export const de = {
  "note.several":
    "Mehrere Dateien spielen: {files}. {main} war in den Probepartien am besten und wurde genommen.",
  "note.tie":
    "Mehrere Dateien spielen gleich gut: {files}. {main} ist die längste und wurde genommen.",
  "note.other_file":
    "{file} sieht nach dem Bot aus, scheiterte aber, und {main} wurde genommen. Zu {file}: {words}",
  "note.not_on_page":
    "Auch diese sehen nach Bots aus, laufen aber nur im Programm spieltisch und wurden nicht probiert: {files}.",
  "note.unrepeatable":
    "Der Bot spielt mit demselben Seed verschieden, seine Ergebnisse sind also nicht wiederholbar. Vielleicht nutzt er die Uhr oder Zufallszahlen ohne seinen Seed.",
  "note.none_plays": "Diese wurden probiert, und keine spielt: {files}.",
  "note.untried": "Diese wurden nicht probiert: {files}.",
  "note.trivial.first":
    "Ein Bot, der immer den ersten erlaubten Zug spielt, gewann {wins} von {games} Partien gegen die Referenz, bei {draws} Remis. Diese Noten zeigen also nicht, wer nachgedacht hat. Wähle andere Optionen oder eine stärkere Referenz.",
  "note.trivial.middle":
    "Ein Bot, der immer den mittleren erlaubten Zug spielt, gewann {wins} von {games} Partien gegen die Referenz, bei {draws} Remis. Diese Noten zeigen also nicht, wer nachgedacht hat. Wähle andere Optionen oder eine stärkere Referenz.",
  "note.trivial.last":
    "Ein Bot, der immer den letzten erlaubten Zug spielt, gewann {wins} von {games} Partien gegen die Referenz, bei {draws} Remis. Diese Noten zeigen also nicht, wer nachgedacht hat. Wähle andere Optionen oder eine stärkere Referenz.",
  "note.alike":
    "Unter den fehlerfreien Bots überlappen sich die Intervalle des besten und des schlechtesten. Diese Noten unterscheiden sie also nicht. Spiele mehr Partien oder wähle eine andere Referenz.",
  "grading.passing": "Bestanden: {count} von {total}",
  "grading.pass": "Besteht mit so vielen Siegen (%)",
  "note.parts_differ":
    "Die Teile haben sie verschieden beurteilt oder verschiedene Hauptdateien gewählt. Dies ist das Urteil des ersten.",
  "feedback.title": "{game}: Rückmeldung für {name}",
  "feedback.result": "Dein Ergebnis",
  "feedback.output": "Ausgabe des Compilers",
  "feedback.log": "Ausgabe deines Bots in einer Probepartie",
  "feedback.pseudonym": "Im Bericht heißt dein Bot {name}.",
  "grade.counts":
    "Partien: {count}. Gewonnen: {wins}. Remis: {draws}. Verloren: {losses}, davon kampflos: {forfeits}.",
  "grade.rank": "Das ist Platz {rank} von {count}, mit der Wertung {rating}.",
  "grade.final": "Im Finale: {wins} gewonnen, {draws} unentschieden, {losses} verloren.",
  "grade.share": "Dein Bot gewann {share} % seiner Partien gegen {name}.",
  "grade.reference": "die Referenz",
  "grade.passed": "Das ist bestanden: Nötig sind {pass} %.",
  "grade.failed": "Das ist nicht bestanden: Nötig sind {pass} %.",
  "grade.no_game": "Das ist nicht bestanden, weil dein Bot keine Partie zu Ende gespielt hat.",
  "grade.distinct":
    "Nur {distinct} dieser Partien waren verschieden. Die anderen wiederholten eine davon Zug für Zug.",
  "grade.opening": {
    one: "Jede Partie begann mit 1 ausgelosten Zug, der von jedem Platz aus gespielt wurde.",
    other:
      "Jede Partie begann mit {count} ausgelosten Zügen, die von jedem Platz aus gespielt wurden.",
  },
  "grade.left_out": "Deine Abgabe hat in diesem Turnier nicht gespielt.",
  "grade.none": "Deine Abgabe wird in diesem Turnier nicht bewertet.",
  "grade.main": "Die Hauptdatei war {main}.",
  "error.faulty_reference":
    "Die Referenz {name} spielt nicht, daher wurde niemand bewertet. Repariere sie zuerst.",
  "error.bad_pass":
    "Eine Bestehensgrenze ist eine Zahl von 0 bis 100 und braucht eine Referenz, gegen die alle spielen (--against).",
};
