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
// Until then it may ask after(...), next(...) and playouts(...), so it needs no rules of its own.

#include <cstdlib>
#include <iostream>
#include <map>
#include <random>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

using Turn = std::map<std::string, std::vector<std::string>>;

// Adds the next line's words under its first one, and gives that. Ends the program after the game.
std::string read_line(Turn& lines) {
    std::string line, name;
    if (!std::getline(std::cin, line)) std::exit(0);
    std::istringstream words(line);
    words >> name;
    if (name == "error") std::cerr << line << "\n";
    for (std::string word; words >> word;) lines[name].push_back(word);
    return name;
}

Turn read_until(const std::string& last) {
    Turn lines;
    while (read_line(lines) != last) {}
    return lines;
}

// The position after one move, or after several such as "b2 a1". It has the lines of the view,
// and then either "to_move" and "legal", or "winner". After an illegal move it has only "error".
Turn after(const std::string& moves) {
    std::cout << "try " << moves << std::endl;
    return read_until("ready");
}

// The position after each move that is legal after those moves. It has "move", and "legal_count"
// in place of "legal". This is much quicker than asking after(...) for each.
std::vector<Turn> next(const std::string& moves) {
    std::cout << "next " << moves << std::endl;
    std::vector<Turn> children;
    for (Turn line; read_line(line) != "ready"; line.clear()) {
        if (line.count("move")) children.emplace_back();
        if (!children.empty()) children.back().merge(line);
    }
    return children;
}

struct Playouts {
    std::vector<int> wins;
    int draws;
};

// Of so many random games after those moves: wins[seat] for each seat, and the draws.
Playouts playouts(int count, const std::string& moves) {
    std::cout << "playouts " << count << " " << moves << std::endl;
    Turn answer = read_until("ready");
    if (answer.count("error")) throw std::invalid_argument("Not legal here: " + moves);
    Playouts result{{}, std::stoi(answer.at("draws")[0])};
    for (const auto& word : answer["wins"]) result.wins.push_back(std::stoi(word));
    return result;
}

// turn["legal"], turn["seat"] and so on are the words of those lines. Improve this.
std::string choose(Turn& turn) {
    static std::mt19937 random(std::stoul(turn["seed"][0]));
    for (Turn& child : next("")) {
        if (child["winner"] == turn["seat"]) return child["move"][0];
    }
    const auto& legal = turn["legal"];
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
