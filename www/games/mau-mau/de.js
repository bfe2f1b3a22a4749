export const de = {
  name: "Mau-Mau",
  about: "Der Familienklassiker mit 32 Karten: Sieben, Acht und Bube. Für 2 bis 5.",
  rules:
    "Lege eine Karte in der geltenden Farbe oder mit dem Wert der obersten Karte, oder ziehe eine. Passt die gezogene Karte, darfst du sie sofort legen. Wer die letzte Karte legt, gewinnt.\n7: Der Nächste zieht zwei und setzt aus. 8: Der Nächste setzt aus. Bube: Er passt auf alles außer einen Buben und wünscht eine Farbe.\nRuf bei der vorletzten Karte „Mau!“. Wirst du ohne Ruf erwischt, ziehst du zwei.",
  "preset.usual": "Die üblichen Regeln",
  "preset.lively": "Mit Neun und Ass",
  "option.stack_sevens": "Siebenen verlängern",
  "option.nine_reverses": "Die 9 wechselt die Richtung",
  "option.ace_again": "Nach dem Ass noch einmal",
  "option.jack_on_jack": "Bube auf Bube",
  "explain.stack_sevens":
    "Auf eine 7 darf eine weitere gelegt werden: Nach zweien zieht der Dritte vier.",
  "explain.nine_reverses":
    "Eine 9 wechselt die Richtung: Wer vor dir dran war, ist als Nächster dran.",
  "explain.ace_again":
    "Nach einem Ass bist du noch einmal dran: Lege Herz Ass und dann ein weiteres Herz.",
  "explain.jack_on_jack":
    "Ein Bube darf auf einen Buben: Deiner überstimmt die eben gewünschte Farbe.",

  card: "{suit} {rank}",
  "card.clubs": "Kreuz",
  "card.spades": "Pik",
  "card.hearts": "Herz",
  "card.diamonds": "Karo",
  "card.jack": "Bube",
  "card.queen": "Dame",
  "card.king": "König",
  "card.ace": "Ass",
  "letter.jack": "B",
  "letter.queen": "D",
  "ask.color": "Welche Farbe?",
  call: "Mau!",
  "call.open": "{name} hat nicht „Mau!“ gerufen.",
  "call.due": { you: "Ruf „Mau!“", other: "{name}, ruf „Mau!“" },
  forgot: {
    you: "Du vergisst „Mau!“ und ziehst {cards}.",
    other: "{name} vergisst „Mau!“ und zieht {cards}.",
  },
  sheet: "Übrige Karten",

  "lesson.1":
    "Eine Karte muss die Farbe oder den Wert der obersten haben. Dort liegt Herz, also lege deinen Herz König.",
  "lesson.1.done":
    "Dein Gegner antwortet mit demselben Wert und wechselt so die Farbe. Wer nicht legen kann, zieht eine Karte.",
  "lesson.2": "Nach einer 7 zieht der Nächste zwei. Lege deine.",
  "lesson.2.done": "Mit einer eigenen 7 hätte er dir vier Karten zurückgeben können.",
  "lesson.3": "Nach einer 8 setzt der Nächste aus. Lege sie.",
  "lesson.3.done": "Also bist du wieder dran.",
  "lesson.4":
    "Ein Bube passt auf alles außer einen Buben und wünscht eine Farbe. Lege ihn und wünsche dir Karo.",
  "lesson.4.done":
    "Du hast noch eine Karte. Drücke im Spiel jetzt „Mau!“, sonst wirst du erwischt und ziehst zwei.",
  "lesson.5": "Lege deine letzte Karte.",
  "lesson.5.done": "Mau-Mau! Wer keine Karte mehr hat, gewinnt.",

  "why.jack_kept": "{move} hebt einen Buben für später auf.",
  "why.suit_held": "{move} wünscht eine Farbe, von der {count} Karten auf der Hand sind.",
  "why.suit_lacked": "{move} wünscht eine Farbe, von der außer Buben keine Karte auf der Hand ist.",
  "why.no_call": "Ein vergessenes „Mau!“ kostet zwei Karten.",
  starter: "Wenige Karten sind gut, und einen Buben behält man gern.",

  example: "Herz 7, Kreuz Bube für Pik, Ziehen",
  "typed.clubs": "kreuz eichel",
  "typed.spades": "pik grün",
  "typed.hearts": "herz",
  "typed.diamonds": "karo schellen",
  "typed.jack": "bube b unter",
  "typed.queen": "dame d ober",
  "typed.king": "könig koenig",
  "typed.ace": "ass as",
  "typed.filler": "eine für fuer mit die karte karten",

  "error.not_a_mau_move":
    "„{text}“ ist kein Zug. Züge sehen so aus: Herz 7, Kreuz Bube für Pik, Ziehen.",
  "error.suit_missing": "Ein Bube muss eine Farbe wünschen, etwa „{card_words} für Pik“.",
  "error.suit_or_rank":
    "{card_words} passt nicht auf {top_words}. Lege {suit_words} oder eine Karte mit demselben Wert.",
  "error.no_mau_now": "Jetzt ist kein Mau-Ruf fällig. Lass das „!“ weg.",
  "error.seven_or_accept": "Du musst {count} Karten nehmen oder eine 7 darauflegen.",
  "error.jack_on_jack": "Ein Bube darf nicht auf einen Buben.",
};
