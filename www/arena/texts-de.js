/** @type {typeof import("./texts-en.js").en} */
export const de = {
  "arena.about":
    "Schreibe einen Bot, probiere ihn aus und trage ein Turnier aus. Nichts verlässt diesen Browser.",
  "arena.game": "Spiel",
  "tab.workshop": "Bot schreiben",
  "tab.tournament": "Turnier",
  "tab.results": "Ergebnisse",

  // The bots
  bots: "Deine Bots",
  "bots.none": "Noch keine Bots. Ziehe Dateien hierher oder schreibe einen.",
  "bots.drop": "Du kannst Bot-Dateien überall auf dieser Seite ablegen.",
  "bots.load": "Dateien laden",
  "bots.added": { one: "1 Bot hinzugefügt.", other: "{count} Bots hinzugefügt." },
  "bots.refused": "{name} wurde nicht hinzugefügt: {why}",
  "bots.built_in": "Eingebaute Spieler",
  "bots.all": "Alle wählen",
  "bots.nobody": "Keinen wählen",
  "bot.heading": "Bot",
  "bot.name": "Name",
  "bot.new": "Neuer Bot",
  "bot.default_name": "Mein Bot",
  "bot.source": "Quelltext",
  "bot.download": "Speichern",

  // Trying one
  trial: "Ausprobieren",
  "trial.self": "Mich selbst",
  "trial.seat": "Platz meines Bots",
  "trial.start": "Eine Partie spielen",
  "trial.console": "Konsole",
  "trial.cut": "Der Rest der Ausgabe dieser Partie wurde gekürzt.",
  "trial.show_line": "Zu Zeile {line}",
  "trial.position": {
    one: "Es geschah nach 1 Zug, in der Stellung auf dem Tisch.",
    other: "Es geschah nach {count} Zügen, in der Stellung auf dem Tisch.",
  },
  "fault.load": "Der Bot lädt nicht: {message}",
  "fault.no_function": "Dem Bot fehlt „export default function“.",
  "fault.exception": "Der Bot warf einen Fehler: {message}",
  "fault.illegal_move": "Der Bot lieferte „{message}“, und das ist kein erlaubter Zug.",
  "fault.timeout": "Der Bot überschritt die Zeit.",
  "fault.line": "(Zeile {line})",

  // The tournament
  terms: "Bedingungen",
  "terms.games": "Partien je Paarung",
  "terms.millis": "Zeit je Zug (ms)",
  "terms.seed": "Seed (leer: zufällig)",
  "terms.start": "Turnier starten",
  "terms.replaces":
    "Ein Start ersetzt die bisherigen Ergebnisse. Exportiere sie vorher, um sie zu behalten.",
  progress: "Fortschritt",
  "progress.count": "{done} von {total} Partien",
  "progress.left": "noch etwa {time}",
  "progress.running": "Das Turnier läuft.",
  "progress.paused": "Das Turnier ist angehalten. Angefangene Partien werden neu gespielt.",
  "progress.cancelled": "Das Turnier wurde abgebrochen. Dies sind die beendeten Partien.",
  "progress.finished": "Das Turnier ist beendet.",
  "progress.elsewhere": "Das Turnier läuft in einem anderen Tab.",
  pause: "Anhalten",
  resume: "Fortsetzen",

  // Results
  "results.none": "Es wurde noch kein Turnier gespielt.",
  standings: "Tabelle",
  "standings.rating": "Wertung",
  "standings.interval": "95-%-Intervall",
  "standings.forfeits": "Kampflos",
  "standings.luck":
    "Wo sich zwei Intervalle überlappen, kann der Unterschied Glück sein. Mehr Partien machen sie schmaler.",
  "standings.seed": "Seed: {seed}",
  cross: "Kreuztabelle",
  "cross.about": "Punkte der Zeile gegen die Spalte: 1 für das bessere Ergebnis, ½ für ein Remis.",
  games: "Partien",
  "games.all": "Alle",
  "games.only_forfeits": "Nur kampflose",
  "games.number": "Partie {number}",
  "games.forfeit": "{name} verliert kampflos.",
  "export.standings": "Tabelle als CSV",
  "export.games": "Partien als CSV",
  "export.json": "Alles als JSON",

  // Errors
  "error.bad_setup": "tournament erwartet ein Objekt mit: {names}.",
  "error.bad_number": "{name} muss eine ganze Zahl von {min} bis {max} sein.",
  "error.entrant_count": "Ein Turnier braucht eine Liste von 2 bis {max} Teilnehmern.",
  "error.bad_entrant":
    "Jeder Teilnehmer braucht einen Namen mit 1 bis 100 Zeichen und entweder bot oder source.",
  "error.no_such_bot": "{name} nennt keinen eingebauten Bot dieses Spiels. Es hat: {names}.",
  "error.source_too_large": "Der Quelltext von {name} ist größer als 4 MiB.",
  "error.same_name": "Zwei Teilnehmer heißen {name}. Benenne einen um.",
  "error.too_many_games": "Paare mal Partien je Paarung dürfen höchstens {max} sein.",
  "error.no_sandbox":
    "Die Sandbox der Bots startete nicht. Vielleicht verbietet es die Content-Security-Policy der Seite.",
  "error.no_page": "Ein Turnier braucht eine Seite im Browser. Sonst hilft simulate.",
  "error.elsewhere": "In einem anderen Tab läuft ein Turnier. Halte es zuerst dort an.",
  "error.stopped": "Die Partie wurde angehalten.",

  // The comments in the starter bot
  "starter.head":
    'Ein Bot ist eine Funktion, die bei jedem eigenen Zug aufgerufen wird und einen Zug liefert.\n  state        was dein Platz sieht; state.view enthält das Brett oder deine Hand\n  legal_moves  die erlaubten Züge, etwa "{example}"\n  events       alles, was bisher geschah, aus Sicht deines Platzes\n  seat         dein Platz, ab 0 gezählt\n  engine       die Regeln: sample, play, legal_moves, state_json, undo und mehr',
  "starter.sample":
    "Eine Partie zum Ausprobieren. Karten, die du nicht gesehen hast, sind darin neu gegeben.",
  "starter.judge": "Wie gut ist diese Stellung für dich? Verbessere zuerst dies.",
  "starter.board": "Die Partie geht weiter. Zähle doch etwas in view.",
};
