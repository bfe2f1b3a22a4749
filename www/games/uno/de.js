export const de = {
  name: "Uno",
  about: "Werde deine Karten zuerst los. Für 2 bis 10, mit euren Hausregeln.",
  rules:
    "Lege eine Karte in der geltenden Farbe oder mit dem Wert der obersten Karte, oder ziehe eine. Wer die letzte Karte legt, gewinnt.\nAussetzen: Der Nächste setzt aus. Retour: Die Richtung wechselt. +2: Der Nächste zieht zwei und setzt aus.",
  "rules.official":
    "Ein Joker passt immer und bestimmt die Farbe. Bei Joker +4 zieht der Nächste vier; hältst du die geltende Farbe, ist er ein Bluff. Der Sieger zählt die übrigen Hände: Zahlen nach Wert, Aktionskarten 20, Joker 50.",

  "option.rules": "Regeln",
  "option.target_score": "Zielpunkte (0: eine Runde)",
  "option.play_drawn": "Gezogene Karte legen",
  "option.uno_call": "„Uno!“ rufen",
  "option.challenge": "Anzweifeln",
  "option.stacking": "Stapeln",
  "option.seven_zero": "Sieben-Null",
  "option.draw_until_playable": "Ziehen, bis es passt",
  "option.forced_play": "Legezwang",
  "choice.numbers": "Nur Zahlen",
  "choice.actions": "Ohne Joker",
  "choice.official": "Klassisch",
  "preset.actions": "Ohne Joker",
  "preset.numbers": "Nur Zahlen",
  "preset.round": "Klassisch: eine Runde",
  "preset.official": "Klassisch: bis 500 Punkte",
  "option.draw4_on_draw2": "+4 auf eine +2",
  "option.draw2_on_draw4": "+2 auf eine +4",
  "option.free_draw4": "+4 jederzeit",
  "option.must_play_drawn": "Gezogene Karte muss gelegt werden",
  "option.last_card": "Letzte Karte",
  "option.several_cards": "Mehrere Karten auf einmal",
  "option.jump_in": "Einwerfen",
  "option.teams": "Teams",
  "option.play_on": "Plätze ausspielen",
  "choice.any": "Jede Karte",
  "choice.no_wild": "Kein Joker",
  "choice.number": "Nur eine Zahl",
  "group.playing": "Legen",
  "group.drawing": "Ziehen",
  "group.penalties": "+2 und +4",
  "group.winning": "Gewinnen",
  "idle.wilds": "Nur mit den klassischen Regeln, die Joker haben.",
  "idle.actions": "Diese Regeln haben keine +2.",
  "idle.stacking": "Nur mit Stapeln.",
  "idle.play_drawn": "Nur mit „Gezogene Karte legen“.",
  "idle.free_draw4": "Mit „+4 jederzeit“ gibt es keinen Bluff.",
  "explain.play_drawn":
    "Eine gezogene Karte, die passt, darf sofort gelegt werden: Du ziehst auf Rot eine rote 3 und legst sie.",
  "explain.must_play_drawn":
    "Eine gezogene Karte, die passt, darfst du nicht behalten: Ziehst du auf Rot eine rote 3, musst du sie legen.",
  "explain.uno_call":
    "Ruf bei der vorletzten Karte „Uno!“: Wirst du ohne Ruf erwischt, ziehst du zwei.",
  "explain.challenge":
    "Ein Joker +4 darf angezweifelt werden: Hatte sein Spieler die geltende Farbe, zieht er die vier, sonst ziehst du sechs.",
  "explain.stacking": "Lege auf +2 oder +4 dieselbe Art: Nach zweimal +2 zieht der Dritte vier.",
  "explain.draw4_on_draw2":
    "Ein Joker +4 darf auf eine +2 antworten: Der Nächste zieht dann sechs.",
  "explain.draw2_on_draw4":
    "Eine +2 in der gewünschten Farbe darf auf einen Joker +4 antworten: Nach +4 für Blau macht eine blaue +2 sechs daraus.",
  "explain.free_draw4":
    "Ein Joker +4 ist nie ein Bluff: Du darfst ihn auf Rot legen, obwohl du Rot hast.",
  "explain.seven_zero":
    "Zwei Zahlen bewegen Hände: Mit einer 7 tauschst du mit einem Spieler deiner Wahl, und eine 0 gibt alle Hände weiter.",
  "explain.draw_until_playable":
    "Es wird gezogen, bis eine Karte passt: Auf eine rote 5 kommen vielleicht drei Karten vor der ersten roten.",
  "explain.forced_play":
    "Wer legen kann, muss legen: Mit einer roten Karte auf Rot darfst du nicht ziehen.",
  "explain.several_cards":
    "Karten mit derselben Zahl dürfen zusammen gelegt werden: Eine passende rote 7 nimmt deine blaue 7 mit.",
  "explain.jump_in":
    "Genau die eben gelegte Karte darfst du außer der Reihe legen: Wirf deine rote 5 auf eine rote 5, und es geht nach dir weiter.",
  "explain.teams":
    "Wer sich gegenübersitzt, gewinnt zusammen: Zu viert spielt Platz 1 mit Platz 3, und einer von beiden muss fertig werden.",
  "explain.play_on":
    "Die Runde geht weiter, bis nur einer übrig ist: Wer als Zweiter fertig wird, bekommt den zweiten Platz.",
  "explain.last_card":
    "Manche Karten dürfen keine Runde beenden: Bei „Kein Joker“ muss ziehen, wer nur noch einen Joker hat.",
  "rules.no_wild": "Ein Joker darf nicht deine letzte Karte sein.",
  "rules.number": "Deine letzte Karte muss eine Zahl sein.",
  partner: "Mit {name}",
  "round.shared": {
    you: "Du und {other}, ihr gewinnt die Runde und {points}.",
    other: "{name} und {other} gewinnen die Runde und {points}.",
  },
  "sheet.place": "Platz",

  "bot.first": "Anfänger",
  "reason.target_score": "Die Zielpunktzahl ist erreicht.",
  "card.red": "Rot",
  "card.yellow": "Gelb",
  "card.green": "Grün",
  "card.blue": "Blau",
  "card.skip": "Aussetzen",
  "card.reverse": "Retour",
  "card.draw2": "+2",
  "card.wild": "Joker",
  "card.wild-draw4": "Joker +4",
  points: { one: "1 Punkt", other: "{count} Punkte" },
  round: "Runde {round} · bis {target}",
  challenge: "Anzweifeln",
  call: "Uno!",
  "call.open": "{name} hat nicht „Uno!“ gerufen.",
  "call.due": { you: "Ruf „Uno!“", other: "{name}, ruf „Uno!“" },
  dealt: "Runde {round} beginnt mit {card}.",
  forgot: {
    you: "Du vergisst „Uno!“ und ziehst {cards}.",
    other: "{name} vergisst „Uno!“ und zieht {cards}.",
  },
  challenges: { you: "Du zweifelst an.", other: "{name} zweifelt an." },
  bluff: {
    you: "Ein Bluff: Du hattest die geltende Farbe.",
    other: "Ein Bluff: {name} hatte die geltende Farbe.",
  },
  honest: {
    you: "Kein Bluff: Du hattest die geltende Farbe nicht.",
    other: "Kein Bluff: {name} hatte die geltende Farbe nicht.",
  },
  "bluff.result": "{name} zieht die Karten selbst, und du bist am Zug.",
  "honest.result": "Du ziehst die Karten und zwei mehr und setzt aus.",
  "round.won": {
    you: "Du gewinnst die Runde und {points}.",
    other: "{name} gewinnt die Runde und {points}.",
  },
  "round.blocked": "Die Runde ist blockiert und zählt nicht.",
  "sheet.points": "Wert",
  "sheet.total": "Gesamt",
  "why.wild_kept": "So bleibt ein Joker für später.",
  "why.color_held": "Auf der Hand sind {count} Karten dieser Farbe.",
  "why.no_call": "Ein vergessenes „Uno!“ kostet zwei Karten.",
  "why.color_lacked": "Auf der Hand ist keine Karte in {color}.",
  starter: "Wenige Karten sind gut, und einen Joker behält man gern.",
  trademark: "UNO ist eine Marke von Mattel. Spieltisch hat keine Verbindung zu Mattel.",

  example: "Rot 7, Joker für Blau, Ziehen",
  "typed.red": "rot rote",
  "typed.yellow": "gelb gelbe",
  "typed.green": "grün grüne gruen",
  "typed.blue": "blau blaue",
  "typed.skip": "aussetzen",
  "typed.reverse": "retour richtungswechsel",
  "typed.draw2": "+2",
  "typed.wild": "joker",
  "typed.challenge": "anzweifeln zweifeln",
  "typed.more": "+ noch",
  "typed.jump": "einwerfen",
  "typed.filler": "eine und für fuer tausch mit die karte karten farbe",

  "error.not_an_uno_move":
    "„{text}“ ist kein Zug. Züge sehen so aus: Rot 7, Blau Aussetzen, Joker für Grün, Ziehen.",
  "error.color_missing": "{card_words} muss eine Farbe nennen, etwa „{card_words} für Blau“.",
  "error.partner_missing":
    "Nenne genau einen Mitspieler zum Tauschen, etwa „{card_words} Tausch mit …“, oder {card}:{seat}.",
  "error.name_color": "Wähle zuerst die Farbe für den aufgedeckten Joker, etwa Rot.",
  "error.card_does_not_fit":
    "{card_words} passt nicht auf {top_words}. Lege {color_words} oder eine Karte mit demselben Wert.",
  "error.bad_last_card": "Nach diesen Regeln darf {card_words} nicht deine letzte Karte sein.",
  "error.uneven_teams": "Teams brauchen 4, 6, 8 oder 10 Spieler.",
  "error.play_on_alone": "Plätze ausspielen geht nur mit 0 Zielpunkten und ohne Teams.",
  "error.no_jump_now": "Einwerfen kannst du nur genau die Karte, die eben gelegt wurde.",
  "error.nothing_to_add": "Auf diese Karte kann jetzt keine weitere folgen.",
  "error.not_a_jump": "Ein Einwurf nennt den Platz und eine Karte, etwa jump:2:red-7.",
  "error.needless_plus": "Nur eine Zahlenkarte für sich nimmt ein +, etwa red-7+.",
  "error.must_play_drawn": "Die gezogene Karte passt, also musst du sie legen.",
  "error.more_is_due": "Du hast eine weitere Karte mit dieser Zahl angesagt. Lege sie.",
  "error.stack_any_or_accept":
    "Du musst {count} Karten nehmen oder eine Karte darauflegen, die diese Regeln erlauben.",
  "error.bluff_forbidden": "Joker +4 ist nicht erlaubt, solange du {color_words} hast.",
  "error.not_a_color": "„{text}“ ist keine Farbe. Nenne Rot, Gelb, Grün oder Blau.",
  "error.needless_choice":
    "Das kann nicht auf {card_words} folgen. Nur ein Joker nennt eine Farbe, nur eine 7 einen Platz.",
  "error.must_play": "Mit Legezwang muss legen, wer legen kann.",
  "error.no_challenge":
    "Anzweifeln geht nur bei einem Joker +4 gegen dich, und nur wenn die Regel gilt.",
  "error.no_swap_now": "Diese 7 tauscht keine Hände. Lege nur {card_words}.",
  "error.no_call_now": "Jetzt ist kein Uno-Ruf fällig. Lass das „!“ weg.",
  "error.stack_or_accept":
    "Du musst {count} Karten nehmen oder eine Karte derselben Art darauflegen.",
  "error.accept_or_challenge": "Du musst {count} Karten nehmen oder anzweifeln.",
  "error.not_a_card": "„{text}“ in {name} ist keine Karte wie red-7 oder wild.",
};
