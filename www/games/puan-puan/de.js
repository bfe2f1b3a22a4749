export const de = {
  name: "Puan-Puan",
  about: "Lege oder nimm einen Stein. Wer eine Stellung wiederholt, verliert.",
  rules:
    "Wähle ein beliebiges Feld. Ist es leer, kommt ein Stein darauf, sonst wird der Stein weggenommen.\nDu verlierst, wenn du eine Stellung herstellst, die schon auf dem Brett stand, genau so oder gedreht. Das leere Brett zählt mit, ein Spiegelbild nicht.\nIst die Zuggrenze erreicht, endet die Partie unentschieden.",

  "option.size": "Brettgröße",
  "value.size": "{value} × {value}",
  "option.move_limit": "Zuggrenze",

  "reason.repetition": "Der letzte Zug wiederholte eine Stellung.",
  "reason.move_limit": "Die Zuggrenze ist erreicht.",
  "piece.stone": "Stein",
  "mark.losing": "verliert",
  aid: "Übungshilfe: Verlustfelder zeigen",
  count: "Zug {number} von {limit}",
  empty: "Das leere Brett stand schon am Anfang da.",
  same: "Diese Stellung stand schon nach Zug {move} da.",
  turned: "Das ist die Stellung nach Zug {move}, um {rotation}° gedreht.",
};
