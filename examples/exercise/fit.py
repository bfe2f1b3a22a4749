# Learns from moves.csv which card a good player picks. It writes the weights for the bot, and a plot of them.

import json

import matplotlib.pyplot as plt
import pandas as pd
from mine.features import features
from sklearn.linear_model import LogisticRegression

moves = pd.read_csv("moves.csv")
# Drawing is always legal, so with three legal moves there were two cards to choose from.
choices = moves[(moves.legal_count >= 3) & (moves.move != "draw")]

examples = []
for row in choices.itertuples():
    hand = row.hand.split()
    for card in sorted(set(hand)):
        color, rank = card.split("-")
        if color == row.color or rank == row.top.split("-")[1]:
            about = {"game": row.game, "choice": row.Index, "picked": card == row.move}
            examples.append(about | features(card, hand, row.color))
cards = pd.DataFrame(examples)
names = cards.columns[3:]

# The moves of one game are alike, so whole games are set aside for the test.
train, test = cards[cards.game % 5 != 0], cards[cards.game % 5 == 0]
model = LogisticRegression().fit(train[names], train.picked)
best = test.assign(score=model.decision_function(test[names])).groupby("choice").score.idxmax()
print(f"In other games it picks the same card {test.picked[best].mean():.0%} of the time.")

weights = pd.Series(model.coef_[0], index=names)
weights.plot.barh(title="What speaks for a card", xlabel="weight")
plt.savefig("weights.png", bbox_inches="tight")
with open("mine/weights.json", "w") as file:
    json.dump(weights.to_dict(), file)
