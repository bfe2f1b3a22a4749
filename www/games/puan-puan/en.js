export const en = {
  name: "Puan-Puan",
  about: "Put a stone or take one. Repeat a position and you lose.",
  rules:
    "Choose any cell. If it is empty a stone is put there; if not, the stone is taken away.\nYou lose if you make a position that has stood on the board before, as it is or with the board turned. The empty board counts. A mirror image does not.\nWhen the move limit is reached, the game is drawn.",

  "option.size": "Board size",
  "value.size": "{value} × {value}",
  "option.move_limit": "Move limit",

  "reason.repetition": "The last move repeated a position.",
  "reason.move_limit": "The move limit is reached.",
  "piece.stone": "stone",
  "mark.losing": "loses",
  aid: "Training aid: mark losing cells",
  count: "Move {number} of {limit}",
  empty: "The empty board stood there at the start.",
  same: "This position stood there after move {move}.",
  turned: "This is the position after move {move}, turned by {rotation}°.",
};
