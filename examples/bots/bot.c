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
// Until then it may ask after(...), next(...) and playouts(...), so it needs no rules of its own.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A seat is -1 where there is none. Add the lines of the view that you need.
typedef struct {
    int seat, seed, to_move, winner, count;
    char legal[256][32];
} Position;

typedef struct {
    char move[32];
    int to_move, winner, legal_count;
} Child;

typedef struct {
    int wins[64], draws;
} Playouts;

// Reads a line, and gives its first word. Ends the program when the game is over.
static const char *read_line(void) {
    static char line[1 << 20];
    if (!fgets(line, sizeof line, stdin)) exit(0);
    if (strncmp(line, "error ", 6) == 0) fputs(line, stderr);
    return strtok(line, " \r\n");
}

// The next word of that line, or NULL.
static const char *read_word(void) { return strtok(NULL, " \r\n"); }

static int read_number(void) {
    const char *word = read_word();
    return word && strcmp(word, "none") != 0 ? atoi(word) : -1;
}

static Position read_until(const char *last) {
    Position position = {.seat = -1, .to_move = -1, .winner = -1};
    for (const char *name = read_line(); strcmp(name, last) != 0; name = read_line()) {
        if (strcmp(name, "seat") == 0) position.seat = read_number();
        if (strcmp(name, "seed") == 0) position.seed = read_number();
        if (strcmp(name, "to_move") == 0) position.to_move = read_number();
        if (strcmp(name, "winner") == 0) position.winner = read_number();
        if (strcmp(name, "legal") != 0) continue;
        for (const char *word = read_word(); word && position.count < 256; word = read_word())
            snprintf(position.legal[position.count++], sizeof position.legal[0], "%s", word);
    }
    return position;
}

// The position after one move, or after several such as "b2 a1".
Position after(const char *moves) {
    printf("try %s\n", moves);
    fflush(stdout);
    return read_until("ready");
}

// Fills in what each move that is legal after those moves leads to, and gives how many there are.
// This is much quicker than asking after(...) for each.
int next(const char *moves, Child children[256]) {
    printf("next %s\n", moves);
    fflush(stdout);
    int count = 0;
    Child unused, *child = &unused;
    for (const char *name = read_line(); strcmp(name, "ready") != 0; name = read_line()) {
        if (strcmp(name, "move") == 0) {
            child = count < 256 ? &children[count++] : &unused;
            *child = (Child){.to_move = -1, .winner = -1};
            snprintf(child->move, sizeof child->move, "%s", read_word());
        }
        if (strcmp(name, "to_move") == 0) child->to_move = read_number();
        if (strcmp(name, "winner") == 0) child->winner = read_number();
        if (strcmp(name, "legal_count") == 0) child->legal_count = read_number();
    }
    return count;
}

// Of so many random games after those moves: wins[seat] for each seat, and the draws.
Playouts playouts(int count, const char *moves) {
    printf("playouts %d %s\n", count, moves);
    fflush(stdout);
    Playouts result = {.draws = 0};
    for (const char *name = read_line(); strcmp(name, "ready") != 0; name = read_line()) {
        if (strcmp(name, "draws") == 0) result.draws = read_number();
        if (strcmp(name, "wins") != 0) continue;
        for (int seat = 0, wins; seat < 64 && (wins = read_number()) >= 0; seat++)
            result.wins[seat] = wins;
    }
    return result;
}

// Improve this.
static const char *choose(const Position *turn) {
    static Child children[256];
    const int count = next("", children);
    for (int index = 0; index < count; index++) {
        if (children[index].winner == turn->seat) return children[index].move;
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
