// A bot for every game of Spieltisch. Try it with:
//
//     npx spieltisch match bot.cpp random --game tic-tac-toe --watch
//
// At each of its turns it gets lines of words, such as:
//
//     game tic-tac-toe
//     seat 0
//     board ... .o. x..       (at Uno: hand, top, color, hand_sizes and more)
//     played 0:a1 1:b2
//     legal b1 c1 a2 c2 a3 b3 c3
//     go 1000
//
// After "go" it has that many milliseconds to print one of the legal moves.

#include <iostream>
#include <map>
#include <random>
#include <sstream>
#include <string>
#include <vector>

using Turn = std::map<std::string, std::vector<std::string>>;

// turn["legal"], turn["seat"] and so on are the words of those lines. Improve this.
std::string choose(Turn& turn) {
    static std::mt19937 random{std::random_device{}()};
    const auto& legal = turn["legal"];
    return legal[random() % legal.size()];
}

int main() {
    Turn turn;
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream words(line);
        std::string name;
        words >> name;
        for (std::string word; words >> word;) turn[name].push_back(word);
        if (name == "go") {
            std::string move = choose(turn);
            // Notes go to std::cerr. std::cout is for the move alone.
            std::cerr << "I play " << move << "\n";
            // std::endl flushes. Without it, the move could wait in a buffer.
            std::cout << move << std::endl;
            turn.clear();
        }
    }
}
