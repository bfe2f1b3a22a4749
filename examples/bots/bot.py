# A bot for every game of Spieltisch. Try it with:
#
#     npx spieltisch match bot.py random --game tic-tac-toe --watch
#
# At each of its turns it gets lines of words, such as:
#
#     game tic-tac-toe
#     seat 0
#     board ... .o. x..       (at Uno: hand, top, color, hand_sizes and more)
#     played 0:a1 1:b2
#     legal b1 c1 a2 c2 a3 b3 c3
#     go 1000
#
# After "go" it has that many milliseconds to print one of the legal moves.

import random
import sys


def choose(turn):
    """turn["legal"], turn["seat"] and so on are the words of those lines. Improve this."""
    return random.choice(turn["legal"])


turn = {}
for line in sys.stdin:
    name, *words = line.split()
    turn[name] = words
    if name == "go":
        move = choose(turn)
        # Notes go to standard error. Standard output is for the move alone.
        print("I play", move, file=sys.stderr)
        # Without flush, the move would wait in a buffer.
        print(move, flush=True)
        turn = {}
