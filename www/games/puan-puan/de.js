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
  "why.empty": "{move} würde das leere Brett wiederholen.",
  "why.same": "{move} würde Zug {number} wiederholen.",
  "why.turned": "{move} würde Zug {number} wiederholen, um {rotation}° gedreht.",
  "lesson.1": "Ein Zug ist ein Feld. Wähle {move}: Es ist leer, also kommt ein Stein darauf.",
  "lesson.1.done": "Dein Gegner macht es genauso. Die Steine gehören niemandem.",
  "lesson.2": "Liegt auf dem Feld ein Stein, wird er weggenommen. Wähle noch einmal {move}.",
  "lesson.2.done": "So sah das Brett noch nie aus, also bist du sicher.",
  "lesson.3":
    "Wer eine Stellung wiederholt, verliert. Hier ist dein letzter Zug noch einmal: Nimm diesmal {move}.",
  "lesson.3.done": "Ein Stein auf a1: So sah das Brett nach dem ersten Zug aus. Das verliert.",
  "lesson.4": "Auch gedrehte Stellungen zählen. Diese Partie begann mit a1, a3. Nimm {move} weg.",
  "lesson.4.done":
    "Einen einzelnen Stein in der Ecke gab es schon, nur gedreht. Auch das verliert. Jetzt bring deinen Gegner dazu!",
};
