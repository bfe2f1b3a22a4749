/** @type {typeof import("./en.js").en} */
export const de = {
  "arena.about":
    "Schreibe einen Bot, probiere ihn aus und trage ein Turnier aus. Nichts verlässt diesen Browser.",
  "arena.game": "Spiel",
  "tab.workshop": "Bot schreiben",
  "tab.tournament": "Turnier",
  "tab.results": "Ergebnisse",

  "bot.heading": "Bot",

  // The tournament
  terms: "Bedingungen",
  "terms.games": "Partien je Paarung",
  "terms.millis": "Zeit je Zug (ms)",
  "terms.seed": "Seed (leer: zufällig)",
  "terms.start": "Turnier starten",
  "terms.mostMoves": "Remis nach (Zügen)",
  "terms.opening": "Ausgeloste Eröffnungszüge",
  "terms.opening.usual": "So wenige wie nötig",
  "terms.against": "Wer gegen wen spielt (von den Gewählten)",
  "terms.all": "Alle gegen alle",
  "terms.only": "Alle nur gegen {name}",
  "terms.standIn": "Ersatzspieler nach einem Ausfall",
  "terms.standIn.about":
    "An größeren Tischen spielt ein schlichter eingebauter Spieler weiter, damit die Partie der anderen zählt.",
  "terms.searches": "Bots dürfen die Suchen der Engine aufrufen",
  "terms.searches.about":
    "Ohne dies kann kein Bot einen eingebauten Spieler wie den Experten ausleihen.",
  "entry.trying": "Die Bots werden ausprobiert: {done} von {total}",
  "entry.sound": "Alle Bots wurden ausprobiert und spielen.",
  "entry.faulty": {
    one: "1 Bot ist fehlerhaft: {names}.",
    other: "{count} Bots sind fehlerhaft: {names}.",
  },
  "entry.error": "Verliert jede Partie kampflos. {words}",
  "entry.errors": {
    one: "1 Bot macht keinen Zug und verliert jede Partie kampflos:",
    other: "{count} Bots machen keinen Zug und verlieren jede Partie kampflos:",
  },
  "entry.warnings": {
    one: "1 Bot spielt, scheiterte aber in einer Probepartie:",
    other: "{count} Bots spielen, scheiterten aber in einer Probepartie:",
  },

  // Results
  standings: "Tabelle",
  "standings.rating": "Wertung",
  "standings.interval": "95-%-Intervall",
  "standings.forfeits": "Kampflos",
  "standings.luck":
    "Wo sich zwei Intervalle überlappen, kann der Unterschied Glück sein. Mehr Partien machen sie schmaler.",
  "standings.seed": "Seed: {seed}",
  cross: "Kreuztabelle",
  "cross.none": "Bei mehr als {count} Bots gibt es keine Kreuztabelle.",
  final: "Finale",
  "terms.opponents": "Gegner je Bot",
  "standings.with_final":
    "Das Finale entscheidet über die Plätze der Finalisten. Diese Zahlen zählen alle Partien.",
  "standings.search": "Bot suchen",
  "standings.shown": "{count} von {all} Bots werden gezeigt.",
  "standings.more": "… und {count} weitere in standings.csv",
  "faults.more": "… und {count} weitere. Suche einen Bot, um seine Fehler zu sehen.",
  "games.chosen":
    "Diese Seite enthält {count} von {all} Partien: eine Auswahl aus Fehlern, Siegen und anderen Partien. Die Ergebnisse zählen alle, und die tournament.json der Lehrkraft enthält jede.",
  "cross.about": "Punkte der Zeile gegen die Spalte: 1 für das bessere Ergebnis, ½ für ein Remis.",
  games: "Partien",
  "games.all": "Alle",
  "games.only_forfeits": "Nur kampflose",
  "games.number": "Partie {number}",
  "games.forfeit": "{name} verliert kampflos.",
  "report.title": "Turnier: {game}",
  "standings.share": "Siegquote",
  "standings.passed": "Bestanden",
  "standings.pass": "Eine Siegquote von {pass} % besteht.",
  "standings.ungraded": "ohne Note",
  "standings.distinct": "Verschieden",
  "standings.repeats":
    "Manche Partien wiederholen eine frühere Zug für Zug. Die Intervalle zählen nur die verschiedenen.",
  "standings.retries": "Zweite Chancen",
  "standings.against":
    "Alle spielten nur gegen {name}. Die Siegquote ist der Teil seiner Partien, den ein Bot gewann. Ein Remis ist kein Sieg.",
  "standings.stopped": {
    one: "1 Partie endete nach {moves} Zügen remis.",
    other: "{count} Partien endeten nach {moves} Zügen remis.",
  },
  faults: "Kampflos verloren",
  "faults.count": { one: "1 Partie: {words}", other: "{count} Partien: {words}" },
  "faults.on_entry": "In einer Probepartie: {words}",
  "games.opening": {
    one: "Der erste Zug jeder Partie wurde ausgelost.",
    other: "Die ersten {count} Züge jeder Partie wurden ausgelost.",
  },
  "games.next": "Nächste Partie",
  "games.list": "Zur Liste",
  "standings.reference": "{name} (Referenz)",
  "standings.interim": "Diese Wertungen sagen wenig, bevor alle gegen alle gespielt haben.",
  "games.won": "Siege",
  "games.drawn": "Remis",
  "games.lost": "Niederlagen",
  "games.winner": "{name} gewinnt.",
  "games.winners": "{name} und {other} gewinnen.",
  "games.stopped": "Remis nach {count} Zügen.",
  "games.others_draw": "Die anderen spielen remis.",
  "games.retry": "{name} bekam eine zweite Chance, weil der Rechner ausgelastet war.",
  yes: "ja",
  no: "nein",

  // Errors
  "error.bad_setup": "tournament erwartet ein Objekt mit den Bedingungen.",
  "error.bad_term": "„{name}“ fehlt, hat den falschen Typ oder ist keine der Bedingungen: {names}.",
  "error.bad_number": "{name} muss eine ganze Zahl von {min} bis {max} sein.",
  "error.entrant_count": "Ein Turnier braucht eine Liste von 2 bis {max} Teilnehmern.",
  "error.bad_entrant":
    "Jeder Teilnehmer braucht einen Namen mit 1 bis 100 Zeichen und eines von bot, source und command.",
  "error.no_such_bot": "{name} nennt keinen eingebauten Bot dieses Spiels. Es hat: {names}.",
  "error.source_too_large": "Der Quelltext von {name} ist größer als 4 MiB.",
  "error.same_name": "Zwei Teilnehmer heißen {name}. Benenne einen um.",
  "error.too_many_games":
    "Das wären mindestens {count} Partien, erlaubt sind {max}. Wähle weniger Partien je Paarung oder weniger Gegner (--opponents).",
  "error.too_many_for_page":
    "Das wären mindestens {count} Partien, die Seite spielt höchstens {max}. Wähle weniger oder nimm das Programm spieltisch.",
  "error.no_ranking":
    "opponents und final sind für eine Rangliste. Sie passen nicht zu against oder oneTable.",
  "error.no_page":
    "Ein Turnier braucht eine Seite im Browser oder Node. In einem Worker hilft simulate.",
  "error.no_runner": "In Node braucht ein Turnier das ganze Paket. Importiere spieltisch/arena.",
  "error.no_reference": "against muss der Name eines Teilnehmers sein.",
  "error.opening_with_chance":
    "Dieses Spiel hat Zufall, seine Partien unterscheiden sich also von selbst. Lass die Eröffnung weg.",
  "error.opening_too_long":
    "Eine Eröffnung von {opening} Zügen ist zu lang: Es fand sich keine, nach der diese Partie noch offen ist. Wähle eine kürzere.",
  "error.table_full": "Dieses Spiel hat {seats} Plätze, und es sind mehr Bots.",

  "standings.unfinished": "Dieses Turnier ist nicht beendet. Diese Ergebnisse ändern sich noch.",
  "standings.before_final":
    "Das Finale ist noch nicht gespielt. Diese Ergebnisse ändern sich noch.",
  "games.stand_in": "Ersatz für {name} (ab Zug {number})",
};
