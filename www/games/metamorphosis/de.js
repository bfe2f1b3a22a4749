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
};
