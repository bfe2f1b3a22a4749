// How a platform's export was read, and the files that go back to it.

/** @type {typeof import("./exports-en.js").en} */
export const de = {
  "error.hand_ins_too_large":
    "{name} ist zu groß. Die Grenze liegt bei {files} Dateien und {mebibytes} MiB, entpackt.",
  "error.zip_escapes":
    "{name} wurde abgelehnt, weil der Pfad „{path}“ darin seinen Ordner verlässt.",
  "error.zip_damaged": "{name} ist beschädigt oder kein Zip.",
  "error.zip_locked": "{name} hat ein Passwort. Entpacke es und lade den Ordner.",
  reading: {
    one: "{name} wurde als {layout} gelesen, mit 1 Abgabe.",
    other: "{name} wurde als {layout} gelesen, mit {count} Abgaben.",
  },
  "reading.one": "{name} wurde als ein einziger Bot gelesen.",
  "layout.moodle": "Export von Moodle",
  "layout.studip": "Export von Stud.IP",
  "layout.blackboard": "Export von Blackboard",
  "layout.canvas": "Export von Canvas",
  "layout.ilias": "Export von ILIAS",
  "layout.brightspace": "Export von Brightspace",
  "layout.gradescope": "Export von Gradescope",
  "layout.teams": "Export von Teams",
  "layout.classroom": "Export von GitHub Classroom",
  "layout.folders": "ein Ordner oder eine Datei pro Person",
  "layout.one": "ein einziger Bot",
  "reading.as": "Als {layout} lesen",
  "skipped.nobodys": "Übersprungen, da sie niemandem gehören: {files}",
  "skipped.older": "Übersprungen, da es eine spätere Fassung gibt: {files}",
  "skipped.results": "Übersprungen, da sie Turnierergebnisse enthalten: {files}",
  "skipped.link": "Übersprungen, da Verknüpfungen nicht verfolgt werden: {files}",
  "skipped.litter": "Übersprungen, da sie zum System oder einem Editor gehören: {files}",
  "skipped.unreadable_list":
    "{files} ist nicht lesbar, deshalb stammen die Namen nicht daraus. Um sie zu bekommen, lade den Export noch einmal herunter.",
  "skipped.other_list":
    "{files} beschreibt nicht die Dateien daneben, deshalb stammen die Namen nicht daraus.",
  "skipped.more": "und {count} weitere",
  "note.team": "Abgabe mit dem Team {name}.",
  "note.late": "Die Plattform markiert sie als verspätet.",
  "note.namesake":
    "Unter diesem Namen wurden mehrere Bots hochgeladen, und Stud.IP sagt nicht, ob von derselben Person. Jeder spielt. Ist es dieselbe Person, schließe die früheren aus.",
  "note.versions": "Von {count} Fassungen wurde die letzte genommen.",
  "note.engine":
    "Sie enthält eine Spieltisch-Engine, in {file}. Prüfe, ob der Bot unsere eingebauten Spieler nach seinen Zügen fragt.",
  "note.engine_left_out":
    "Sie enthält eine Spieltisch-Engine, in {file}. Die Datei wurde weggelassen, der Bot kann sie also nicht nutzen.",
  "note.unopened": "Eine Zip-Datei darin wurde nicht geöffnet. {why}",
  "export.feedback": "Rückmeldungen als Zip",
  "export.sources": "Quelltexte als Zip",
  "upload.moodle":
    "Kreuze in den Einstellungen der Moodle-Aufgabe „Feedbackdateien“ an. Gib dann feedback.zip bei „Mehrere Feedbackdateien in einer ZIP-Datei hochladen“ an, und prüfe die Liste der Personen, bevor du bestätigst.",
  "upload.ilias":
    "Kreuze in den Einstellungen der ILIAS-Übung die Rückmeldung per Datei an. Gib dann feedback.zip unter „Abgaben und Noten“ bei „Rückmeldung an mehrere Teilnehmer“ an, und kreuze in der folgenden Liste alle Dateien an.",
  "upload.canvas":
    "Gib feedback.zip auf der Seite der Canvas-Aufgabe beim erneuten Hochladen der Abgaben an. Canvas benennt jede Seite nach einer Datei der Abgabe, etwa bot.py. Sag deshalb an, dass sie in feedback.html umbenannt werden muss.",
  "upload.guessed":
    "Diese Ergebnisse sagen nicht, von welcher Plattform die Abgaben stammen. Deshalb ist feedback.zip für Moodle gemacht. Für ILIAS oder Canvas füge den Export noch einmal hinzu.",
  "upload.by_hand":
    "Das Hochladen erreicht diese Personen nicht. Gib ihre Seiten selbst weiter, sie liegen zuoberst in feedback.zip: {names}",
  "upload.none": "feedback.zip enthält für jede Person eine Seite zum Weitergeben.",
  "cli.layout": "Falls das falsch ist, gib --layout an, mit einem von: {names}.",
  "error.unreadable_list":
    "{name} ist nicht lesbar, und nur darin steht, wem die Dateien gehören. Lade den Export aus Stud.IP noch einmal herunter, oder lösche die Liste, falls sie nicht gebraucht wird.",
  "error.only_results":
    "{name} enthält die Ergebnisse eines Turniers und keine Abgaben. Um damit weiterzumachen, nimm ihre tournament.json.",
  "error.wrong_layout": "Nichts in {name} passt zum Aufbau „{layout}“.",
  "error.not_a_bot":
    "Das ist kein Zip und kein Quelltext in JavaScript, Python, Java, C, C++ oder Rust.",
};
