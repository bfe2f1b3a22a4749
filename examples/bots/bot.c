// A bot for every game of Spieltisch. Try it with:
//
//     npx spieltisch match bot.c random --game tic-tac-toe --watch
//
// At each of its turns it gets lines of words, such as:
//
//     game tic-tac-toe
//     seat 0
//     seed 4711               (for your own random numbers, so that a game can be repeated)
//     board ... .o. x..
//     played 0:a1 1:b2
//     legal b1 c1 a2 c2 a3 b3 c3
//     go 1000
//
// After "go" it has that many milliseconds to print one of the legal moves.
// Until then, after(...) tells it what moves would lead to, so it needs no rules of its own.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A seat is -1 where there is none. Add the lines of the view that you need.
typedef struct {
    int seat, seed, to_move, winner, count;
    char legal[256][32];
} Position;

// Ends the program when the game is over.
static Position read_until(const char *last) {
    static char line[1 << 20];
    Position position = {.seat = -1, .to_move = -1, .winner = -1};
    while (fgets(line, sizeof line, stdin)) {
        const char *name = strtok(line, " \r\n"), *word = strtok(NULL, " \r\n");
        if (strcmp(name, last) == 0) return position;
        if (strcmp(name, "seat") == 0) position.seat = atoi(word);
        if (strcmp(name, "seed") == 0) position.seed = atoi(word);
        if (strcmp(name, "to_move") == 0) position.to_move = atoi(word);
        if (strcmp(name, "winner") == 0 && strcmp(word, "none") != 0) position.winner = atoi(word);
        if (strcmp(name, "legal") != 0) continue;
        for (; word && position.count < 256; word = strtok(NULL, " \r\n"))
            snprintf(position.legal[position.count++], sizeof position.legal[0], "%s", word);
    }
    exit(0);
}

// The position after one move, or after several such as "b2 a1".
static Position after(const char *moves) {
    printf("try %s\n", moves);
    fflush(stdout);
    return read_until("ready");
}

// Improve this.
static const char *choose(const Position *turn) {
    for (int index = 0; index < turn->count; index++) {
        if (after(turn->legal[index]).winner == turn->seat) return turn->legal[index];
    }
    return turn->legal[rand() % turn->count];
}

int main(void) {
    for (int turns = 0;; turns++) {
        const Position turn = read_until("go");
        if (turns == 0) srand((unsigned)turn.seed);
        const char *move = choose(&turn);
        // Notes go to stderr. stdout is for moves and questions alone.
        fprintf(stderr, "I play %s\n", move);
        puts(move);
        // Without this, the move would wait in a buffer.
        fflush(stdout);
    }
}
