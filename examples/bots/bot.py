# A bot for every game of Spieltisch. Try it with:
#
#     npx spieltisch match bot.py random --game tic-tac-toe --watch
#
# The same file runs in the arena's page. Both provide the module spieltisch.
#
#     turn.legal        the moves that you may return, such as "b2"
#     turn.view         a dict with the board, or your hand and the table
#     turn.seat         your seat, counted from 0
#     turn.seed         a number for your own chance. The module random is seeded with it already.
#     turn.after(move)  the position after a move, with its own legal, view, to_move and winner
#     turn.children()   each legal move with the position after it
#     turn.playouts(n)  how n random games end: wins[seat] and draws
#
# Every position has after, children and playouts.

import random

import spieltisch


def choose(turn: spieltisch.Turn) -> str:
    """Takes a win if there is one, and else any move. Improve this."""
    wins = [move for move, child in turn.children() if child.winner == turn.seat]
    move = random.choice(wins or turn.legal)
    print("I play", move)
    return move


spieltisch.play(choose)
