// A bot for every game of Spieltisch. Try it with:
//
//     npx spieltisch match bot.cpp random --game tic-tac-toe --watch
//
// At each of its turns it gets lines of words, such as:
//
//     game tic-tac-toe
//     seat 0
//     seed 4711               (for your own random numbers, so that a game can be repeated)
//     board ... .o. x..       (at Uno: hand, top, color, hand_sizes and more)
//     played 0:a1 1:b2
//     legal b1 c1 a2 c2 a3 b3 c3
//     go 1000
//
// After "go" it has that many milliseconds to print one of the legal moves.
// Until then, after(...) tells it what moves would lead to, so it needs no rules of its own.

#include <cstdlib>
#include <iostream>
#include <map>
#include <random>
#include <sstream>
#include <string>
#include <vector>

using Turn = std::map<std::string, std::vector<std::string>>;

// Ends the program when the game is over.
Turn read_until(const std::string& last) {
    Turn lines;
    for (std::string line, name; name != last;) {
        if (!std::getline(std::cin, line)) std::exit(0);
        std::istringstream words(line);
        words >> name;
        for (std::string word; words >> word;) lines[name].push_back(word);
    }
    return lines;
}

// The position after one move, or after several such as "b2 a1". It has the lines of the view,
// and then either "to_move" and "legal", or "winner". After an illegal move it has only "error".
Turn after(const std::string& moves) {
    std::cout << "try " << moves << std::endl;
    return read_until("ready");
}

// turn["legal"], turn["seat"] and so on are the words of those lines. Improve this.
std::string choose(Turn& turn) {
    static std::mt19937 random(std::stoul(turn["seed"][0]));
    const auto& legal = turn["legal"];
    for (const auto& move : legal) {
        if (after(move)["winner"] == turn["seat"]) return move;
    }
    return legal[random() % legal.size()];
}

int main() {
    while (true) {
        Turn turn = read_until("go");
        std::string move = choose(turn);
        // Notes go to std::cerr. std::cout is for moves and questions alone.
        std::cerr << "I play " << move << "\n";
        // std::endl flushes. Without it, the move could wait in a buffer.
        std::cout << move << std::endl;
    }
}
