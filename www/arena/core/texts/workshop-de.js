// Writing and trying a bot, on the page and with the kit.

export const de = {
  // The bots
  "bot.name": "Name",
  "bot.language": "Sprache",
  "bot.other_language": "Das ist ein neuer Bot in {language}. „{name}“ steht weiter in der Liste.",
  "python.loading": "Python wird geladen (6 MB). Danach bleibt es auf diesem Gerät.",
  "python.starting": "Python wird gestartet …",
  "python.retry": "Noch einmal versuchen",
  "bot.new": "Neuer Bot",
  "bot.default_name": "Mein Bot",
  "bot.source": "Quelltext",
  "bot.download": "Speichern",
  "finding.at": "Zeile {line}: {message}",
  "finding.syntax": "Syntaxfehler: {detail}",
  "finding.import": "Ein Bot ist eine Datei und kann „{detail}“ nicht importieren.",
  "finding.no_function": "„export default function“ fehlt.",
  "finding.unknown_name": "„{detail}“ ist nirgends deklariert.",

  // Trying one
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
  "trial.key": "Strg+Enter",
  "trial.again": "Gleicher Anfang",
  "trial.here": "Gleiche Stellung",
  "trial.here.about": "Gibt die Stellung auf dem Brett dem Bot, wie er jetzt ist",
  "trial.empty": "Spiele eine Partie, dann ist sie hier zu sehen.",
  "trial.silent": "Hier steht, was dein Bot ausgibt. [12] heißt nach 12 Zügen.",
  "editor.keys": "Tab rückt ein. Escape und dann Tab verlässt den Editor.",

  // Versions, series and comparisons
  version: "Fassung",
  "version.now": "Jetziger Code",
  "version.numbered": "Fassung {number}",
  "version.opened":
    "Fassung {number} steht im Editor. Der Code, der dort stand, ist Fassung {kept}.",
  "series.start": "100 Partien spielen",
  "series.compare": "Vergleichen",
  "series.with": "Vergleichen mit",
  "series.alone": "Keine zweite Fassung",
  "series.no_other":
    "Ändere zuerst deinen Bot. Er wird dann mit einer Fassung verglichen, die du vorher gespielt hast.",
  "series.no_human": "Dafür muss der Gegner ein Computer sein. Wähle einen unter „Gegen“.",
  "series.stop": "Anhalten",
  "series.progress": { one: "1 Partie ist gespielt.", other: "{count} Partien sind gespielt." },
  "series.stopped": { one: "Nach 1 Partie angehalten.", other: "Nach {count} Partien angehalten." },
  "series.heading": "{name} bei {game}, gegen {against}:",
  "series.opening": {
    one: "Jede Partie beginnt mit 1 zufälligen Zug.",
    other: "Jede Partie beginnt mit {count} zufälligen Zügen.",
  },
  "series.against": "Gegen {name}:",
  "series.share":
    "{name} gewann {share} % (95-%-Intervall: {from} % bis {to} %). Gewonnen {wins}, unentschieden {draws}, verloren {losses}.",
  "series.forfeits": {
    one: "1 Partie ging durch einen Fehler verloren: {words}",
    other: "{count} Partien gingen durch Fehler verloren, die erste so: {words}",
  },
  "series.better": "{name} ist besser als {other}. Das stand nach je {count} Partien fest.",
  "series.worse": "{name} ist schlechter als {other}. Das stand nach je {count} Partien fest.",
  "series.close":
    "{name} und {other} liegen nach je {count} Partien zu nah beieinander für ein Urteil.",
  "series.hopeless":
    "Weder {name} noch {other} hat eine Partie gewonnen. Vergleiche sie gegen einen schwächeren Gegner.",
  "series.lost": "Verlorene Partien",
  "cli.debugger": "Java wartet, bis du deinen Debugger verbindest.",
  "cli.lost": "Verlorene Partien: {numbers}",
  "cli.one_game":
    "Ein Bot, der von selbst startet, spielt eine Partie. Für mehr: node play.mjs bot.py --games 100",

  // The manual beside the editor, and what is completed in it
  manual: "Anleitung",
  "manual.about":
    "Deine Funktion erhält `turn`, die jetzige Stellung, und gibt einen Zug aus `turn.legal` zurück.",
  "manual.position": "Jede Stellung hat",
  "manual.turn": "turn hat außerdem",
  "manual.view": "Am Anfang dieses Spiels ist view",
  "manual.keys":
    "Strg+Enter spielt eine Partie, und Strg+Leertaste zeigt, was auf einen Punkt folgen kann. Beim Ausprobieren hat ein Bot drei Sekunden je Zug, in vielen Partien {millis} ms.",
  "member.legal": "Die Züge dessen, der am Zug ist. Nach dem Ende ist die Liste leer.",
  "member.view": "Das Brett, oder deine Hand und der Tisch",
  "member.to_move": "Der Platz, der am Zug ist. Nach dem Ende gibt es keinen.",
  "member.winner": "Der Platz, der gewonnen hat, falls es einen gibt",
  "member.state": "All dies, dazu die Optionen und die Zahl der Züge",
  "member.after": "Die Stellung nach diesem Zug",
  "member.children": "Jeder erlaubte Zug mit der Stellung danach, als Paare",
  "member.playouts": "Wie n zufällige Partien von hier ausgehen: wins[seat] und draws",
  "member.wins": "Von playouts: wie viele jeder Platz gewonnen hat",
  "member.draws": "Von playouts: wie viele niemand gewonnen hat",
  "member.seat": "Dein Platz, ab 0 gezählt",
  "member.seed":
    "Eine Zahl für deinen eigenen Zufall. Die üblichen Zufallszahlen folgen ihr schon.",
  "member.events": "Alles, was bisher geschah, aus Sicht deines Platzes",
  "member.redeal": "Rät verdeckte Karten und Würfel neu, für after und children",
  "member.engine": "Die Funktionen der Engine selbst, etwa sample und play",

  // The kit's guide, and the comments in the starter bot
  "kit.opening":
    "Im Turnier beginnt jede Partie mit einigen ausgelosten Zügen und wird von jedem Platz aus gespielt. Dein Bot findet sie in `played`, auch die seines eigenen Platzes. Er darf also nicht mit der Grundstellung rechnen. Probiere das mit `--games 100`.",
  "kit.moves": "Ein Zug ist ein Wort, etwa {moves}.",
  "kit.board":
    "`board` hat für jede Reihe ein Wort, die oberste zuerst, und für jedes Feld ein Zeichen.",
  "kit.letters": "Hier siehst du, welche Zeichen ein Zug jedes Platzes ändert:",
  "kit.start": "Am Anfang",
  "kit.played": "Platz {seat}: {move}",
  "kit.cards":
    "Die Karten, die du nicht siehst, werden geraten. `after` und `next` bleiben bei einer Vermutung, bis dein Bot `redeal` ausgibt und `ready` liest oder in Python `turn.redeal()` aufruft. Jede ausgespielte Partie rät neu und endet mit der Runde.",
  "kit.dice":
    "Was der Zufall bringt, wird geraten. `after` und `next` bleiben bei einer Vermutung, bis dein Bot `redeal` ausgibt und `ready` liest oder in Python `turn.redeal()` aufruft. Jede ausgespielte Partie rät neu.",
  "starter.head":
    'Ein Bot ist eine Funktion, die bei jedem eigenen Zug aufgerufen\nwird und einen Zug liefert. „Anleitung“ erklärt, was sie erhält.\n  turn.legal       die erlaubten Züge, etwa "{example}"\n  turn.view        das Brett, oder deine Hand und der Tisch\n  turn.seat        dein Platz, ab 0 gezählt\n  turn.children()  jeder Zug mit der Stellung danach',
  "starter.judge": "Wie gut ist diese Stellung für dich? Verbessere zuerst dies.",
  "starter.board": "Die Partie geht weiter. Zähle doch etwas in view.",
};
