export const en = {
  name: "Mau-Mau",
  about: "The family classic with 32 cards.",
  rules:
    "Play a card with the suit or the rank of the top card, or draw one. A drawn card that fits may be played at once. Whoever plays their last card wins.\n7: the next player draws two and misses a turn. 8: the next player misses a turn. Jack: it goes on anything but a jack, and names a suit.\nCall “Mau!” when you go down to one card. If you are caught without it, you draw two.",
  "preset.usual": "The usual rules",
  "preset.lively": "With nines and aces",
  "option.stack_sevens": "Sevens add up",
  "option.nine_reverses": "A 9 reverses",
  "option.ace_again": "An ace plays again",
  "option.jack_on_jack": "Jack on jack",
  "explain.stack_sevens":
    "Answer a 7 with another, and the next player draws for both. A jack is no answer, and a last 7 just wins.",
  "explain.nine_reverses": "A 9 changes the direction. Between two players that changes nothing.",
  "explain.ace_again":
    "After an ace you move again, and draw if nothing fits. As your last card it just wins.",
  "explain.jack_on_jack": "A jack may go on a jack, whichever suit that has named.",

  card: "{rank} of {suit}",
  "card.clubs": "clubs",
  "card.spades": "spades",
  "card.hearts": "hearts",
  "card.diamonds": "diamonds",
  "card.jack": "jack",
  "card.queen": "queen",
  "card.king": "king",
  "card.ace": "ace",
  "letter.jack": "J",
  "letter.queen": "Q",
  "letter.king": "K",
  "ask.color": "Which suit?",
  call: "Mau!",
  "call.open": "{name} has not called “Mau!”",
  "call.due": { you: "Call “Mau!”", other: "{name}, call “Mau!”" },
  forgot: {
    you: "You forgot “Mau!” and draw {cards}.",
    other: "{name} forgot “Mau!” and draws {cards}.",
  },
  sheet: "Cards left",

  "lesson.1":
    "A card must have the suit or the rank of the top card. That is a heart, so play your king of hearts.",
  "lesson.1.done":
    "Your opponent answers with the same rank, and so changes the suit. Whoever cannot play draws a card.",
  "lesson.2": "A 7 makes the next player draw two. Play yours.",
  "lesson.2.done": "With a 7 of their own they could have passed four cards back to you.",
  "lesson.3": "An 8 makes the next player miss a turn. Play it.",
  "lesson.3.done": "So it is your turn again.",
  "lesson.4":
    "A jack goes on anything but a jack, and names a suit. Play it, and ask for diamonds.",
  "lesson.4.done":
    "You have one card left. In a game, press “Mau!” now, or you may be caught and draw two.",
  "lesson.5": "Play your last card.",
  "lesson.5.done": "Mau-Mau! Whoever has no card left wins.",

  "why.follows": {
    one: "{move} leaves 1 card of that suit in the hand.",
    other: "{move} leaves {count} cards of that suit in the hand.",
  },
  "why.lone": "{move} gets rid of the hand’s only card of that suit.",
  starter: "Few cards are good, and a jack is worth keeping.",

  example: "7 of hearts",
  "typed.clubs": "club ♣",
  "typed.spades": "spade ♠",
  "typed.hearts": "heart ♥",
  "typed.diamonds": "diamond ♦",
  "typed.jack": "j",
  "typed.queen": "q",
  "typed.king": "k",
  "typed.ace": "ace",
  "typed.filler": "a of for with the it card cards",

  "error.not_a_mau_move":
    "“{text}” is no move. Moves look like 7 of hearts, jack of clubs for spades, or draw.",
  "error.suit_missing": "A jack must name a suit, like “{card_words} for spades”.",
  "error.suit_or_rank": "That does not fit. Play {suit_words}, or the same rank.",
};
