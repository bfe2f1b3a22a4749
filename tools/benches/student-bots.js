// The bots of the section `students`. Each does its work at its first move, and then plays on.

/** Drawing or passing comes last, and like `random` they do it only if they must. */
const byAsking = {
  "bot.py": `    for _ in range(COUNT):
        position = turn
        while position.legal:
            position = position.after(random.choice(position.legal[: len(position.legal) - SPARED] or position.legal))`,
  "Bot.java": `for (int game = 0; game < COUNT; game++) {
            String moves = "";
            for (List<String> all = turn.get("legal"); all != null; all = after(moves).get("legal"))
                moves += " " + all.get((int) (Math.random() * (all.size() - SPARED)));
        }`,
  "bot.cpp": `for (int game = 0; game < COUNT; game++) {
        std::string moves;
        for (auto all = turn["legal"]; !all.empty(); all = after(moves)["legal"])
            moves += " " + all[rand() % std::max<int>(1, all.size() - SPARED)];
    }`,
};

/** A thousand at a time, after each legal move in turn, as a Monte Carlo bot asks. */
const byEngine = {
  "bot.py": `    for game in range(COUNT // 1000):
        turn.after(turn.legal[game % len(turn.legal)]).playouts(1000)`,
  "Bot.java": `for (int game = 0; game < COUNT / 1000; game++)
            playouts(1000, turn.get("legal").get(game % turn.get("legal").size()));`,
  "bot.cpp": `for (int game = 0; game < COUNT / 1000; game++)
        playouts(1000, turn["legal"][game % turn["legal"].size()]);`,
};

export const PLAYOUTS = { ours: byEngine, theirs: byAsking };

/** Both read the winner and the board of each position, and stop after so many. */
export const SEARCH = {
  ours: `    count = 0
    while count < COUNT:
        for _, child in turn.children():
            if count < COUNT:
                count += len([(each.winner, each.view["board"]) for _, each in child.children()])`,
  theirs: `    count = 0
    while count < COUNT:
        for child in map(turn.after, turn.legal):
            if count < COUNT:
                count += len([(each.winner, each.view["board"]) for each in map(child.after, child.legal)])`,
};

/** Connect Four as a student would write it, with arrays. */
export const OWN_RULES = `int[] wins = new int[3];
        for (int game = 0; game < COUNT; game++) {
            int[][] board = new int[7][6];
            int[] heights = new int[7];
            int winner = 0;
            for (int player = 1; winner == 0; player = 3 - player) {
                List<Integer> open = new ArrayList<>();
                for (int column = 0; column < 7; column++) if (heights[column] < 6) open.add(column);
                if (open.isEmpty()) break;
                int column = open.get(random.nextInt(open.size()));
                int row = heights[column]++;
                board[column][row] = player;
                for (int[] step : new int[][] {{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
                    int length = 1;
                    for (int sign = -1; sign <= 1; sign += 2) {
                        int x = column + sign * step[0], y = row + sign * step[1];
                        for (; x >= 0 && x < 7 && y >= 0 && y < 6 && board[x][y] == player; length++) {
                            x += sign * step[0];
                            y += sign * step[1];
                        }
                    }
                    if (length >= 4) winner = player;
                }
            }
            wins[winner]++;
        }
        System.err.println(Arrays.toString(wins));`;

export const TRIVIAL = {
  js: "export default ({ legal_moves }) => legal_moves[0];",
  py: "import spieltisch\nspieltisch.play(lambda turn: turn.legal[0])\n",
};
