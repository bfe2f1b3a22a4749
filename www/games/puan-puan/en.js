export const en = {
  name: "Puan-Puan",
  about: "Put a stone or take one. Repeat a position and you lose.",
  letters:
    "`x` is a stone, which belongs to nobody, and `.` an empty cell. `a1` is at the bottom left.",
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
  empty: "The board was empty at the start, too.",
  same: "The board looked like this after move {move}.",
  turned: "This is the position after move {move}, turned by {rotation}°.",
  "why.new": "{move} makes a position that has not been there before.",
  "why.empty": "{move} would repeat the empty board.",
  "why.same": "{move} would repeat the board of move {number}.",
  "why.turned": "{move} would repeat the board of move {number}, turned by {rotation}°.",
  "lesson.1": "A move is one cell. Choose {move}: it is empty, so a stone is put there.",
  "lesson.1.done": "Your opponent does the same. The stones belong to nobody.",
  "lesson.2": "If a stone lies on the cell, it is taken away. Choose {move} again.",
  "lesson.2.done": "The board has never looked like this, so you are safe.",
  "lesson.3":
    "Whoever repeats a position loses. Here is your last turn again: this time take {move}.",
  "lesson.3.done": "One stone on a1: the board looked like this after the first move. That loses.",
  "lesson.4": "Turned positions count too. This game began a1, a3. Take {move} away.",
  "lesson.4.done":
    "A lone stone in a corner was there before, only turned. That loses too. Now make your opponent do it!",
};
