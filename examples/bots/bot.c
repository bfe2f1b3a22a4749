// A bot for every game of Spieltisch. Try it with:
//
//     npx spieltisch match bot.c random --game tic-tac-toe --watch
//
// At each of its turns it gets lines of words, such as:
//
//     game tic-tac-toe
//     seat 0
//     board ... .o. x..
//     played 0:a1 1:b2
//     legal b1 c1 a2 c2 a3 b3 c3
//     go 1000
//
// After "go" it has that many milliseconds to print one of the legal moves.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static char line[1 << 20];
static char legal[1024][64];
static int count;

// Improve this.
static const char *choose(void) { return legal[rand() % count]; }

int main(void) {
    srand((unsigned)time(NULL));
    while (fgets(line, sizeof line, stdin)) {
        const char *name = strtok(line, " \r\n");
        if (name && strcmp(name, "legal") == 0) {
            count = 0;
            for (const char *word; count < 1024 && (word = strtok(NULL, " \r\n"));)
                snprintf(legal[count++], sizeof legal[0], "%s", word);
        }
        if (name && strcmp(name, "go") == 0) {
            const char *move = choose();
            // Notes go to stderr. stdout is for the move alone.
            fprintf(stderr, "I play %s\n", move);
            puts(move);
            // Without this, the move would wait in a buffer.
            fflush(stdout);
        }
    }
}
