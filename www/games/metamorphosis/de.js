export const de = {
  name: "Metamorphosis",
  about: "Drehe Steine um, bis eine Kette deine Ränder verbindet.",
  rules:
    "Schwarz verbindet oben und unten, Weiß links und rechts. Steine einer Farbe, die sich seitlich berühren, bilden eine Gruppe.\nDrehe einen Stein beliebiger Farbe so um, dass die Zahl der Gruppen sinkt. Punkte zeigen diese Züge.\nDu gewinnst, wenn nach dem Zug des Gegners eine deiner Gruppen deine Ränder verbindet. Ist kein Zug mehr möglich, gewinnt mit einer solchen Gruppe, wer zuletzt zog; sonst endet es unentschieden.\nErfunden 2009 von Gregory Keith Van Patten.",

  "option.size": "Brettgröße",
  "value.size": "{value} × {value}",
  "option.pie": "Tauschregel",
  "explain.pie": "Statt des zweiten Zuges dürfen die Farben getauscht werden.",

  "reason.connection": "Eine Kette verbindet beide Ränder.",
  "reason.no_moves": "Kein Zug ist mehr möglich.",
  "piece.black": "schwarz",
  "piece.white": "weiß",
  black: "Schwarz: oben–unten",
  white: "Weiß: links–rechts",
  flips: { you: "Du drehst {move} um.", other: "{name} dreht {move} um." },
  swaps: { you: "Du tauschst die Farben.", other: "{name} tauscht die Farben." },
  swap: "Farben tauschen",
  threat: {
    you: "Eine Kette verbindet beide Ränder. Brich sie jetzt, sonst gewinnt sie.",
    other: "Eine Kette verbindet beide Ränder. {name} muss sie jetzt brechen, sonst gewinnt sie.",
  },

  "error.no_swap":
    "Nur der zweite Zug einer Partie mit Tauschregel darf swap sein. Drehe einen Stein um.",
  "error.no_fewer_groups": "Ein Zug muss die Zahl der Gruppen senken, und {cell} tut das nicht.",
  "lesson.1":
    "Du bist Schwarz und musst oben und unten verbinden. Steine, die sich seitlich berühren, sind eine Gruppe. Drehe {move} um.",
  "lesson.1.done":
    "Aus fünf Steinen wurde eine Gruppe. Nach jedem Zug muss es weniger Gruppen geben als zuvor.",
  "lesson.2": "Du darfst Steine beider Farben umdrehen, auch eigene. Drehe {move} um.",
  "lesson.2.done":
    "Das hat weiße Steine verbunden. Im Spiel zeigen Punkte, welche du umdrehen darfst.",
  "lesson.3":
    "Weiß hat links und rechts verbunden und gewinnt, wenn die Kette deinen Zug übersteht. Zerbrich sie auf {move}.",
  "lesson.3.done": "Die Kette ist zerbrochen, und das Spiel geht weiter.",
  "lesson.4": "Jetzt verbinde selbst oben und unten. Drehe {move} um.",
  "lesson.4.done": "Weiß hat keinen Zug, der diese Kette zerbricht. Du gewinnst!",
};
