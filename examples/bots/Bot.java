// A bot for every game of Spieltisch. Try it with:
//
//     npx spieltisch match Bot.java random --game tic-tac-toe --watch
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

import java.io.*;
import java.util.*;

public class Bot {
    static final BufferedReader INPUT = new BufferedReader(new InputStreamReader(System.in));
    static Random random;

    /** turn.get("legal"), turn.get("seat") and so on are the words of those lines. Improve this. */
    static String choose(Map<String, List<String>> turn) {
        for (var child : next("").entrySet()) {
            if (turn.get("seat").equals(child.getValue().get("winner"))) return child.getKey();
        }
        List<String> legal = turn.get("legal");
        return legal.get(random.nextInt(legal.size()));
    }

    /**
     * The position after one move, or after several such as "b2 a1". It has the lines of the view,
     * and then either "to_move" and "legal", or "winner". After an illegal move it has only "error".
     */
    static Map<String, List<String>> after(String moves) {
        say("try " + moves);
        return readUntil("ready");
    }

    /**
     * Each move that is legal after those moves, with the position that it leads to. That has
     * "legal_count" in place of "legal". It is much quicker than asking after(...) for each.
     */
    static Map<String, Map<String, List<String>>> next(String moves) {
        say("next " + moves);
        Map<String, Map<String, List<String>>> children = new LinkedHashMap<>();
        Map<String, List<String>> position = new HashMap<>();
        for (List<String> line = readLine(); !line.get(0).equals("ready"); line = readLine()) {
            if (line.get(0).equals("move")) children.put(line.get(1), position = new HashMap<>());
            else position.put(line.get(0), line.subList(1, line.size()));
        }
        return children;
    }

    /** Of so many random games after those moves: wins[seat] for each seat, and the draws. */
    static Playouts playouts(int count, String moves) {
        say("playouts " + count + " " + moves);
        Map<String, List<String>> answer = readUntil("ready");
        if (answer.containsKey("error")) throw new IllegalArgumentException(String.join(" ", answer.get("error")));
        Playouts result = new Playouts();
        result.wins = answer.get("wins").stream().mapToInt(Integer::parseInt).toArray();
        result.draws = Integer.parseInt(answer.get("draws").get(0));
        return result;
    }

    static class Playouts {
        int[] wins;
        int draws;
    }

    static void say(String line) {
        System.out.println(line);
        // Without flush, the line could wait in a buffer.
        System.out.flush();
    }

    static Map<String, List<String>> readUntil(String last) {
        Map<String, List<String>> lines = new HashMap<>();
        while (!lines.containsKey(last)) {
            List<String> line = readLine();
            lines.put(line.get(0), line.subList(1, line.size()));
        }
        return lines;
    }

    /** The words of the next line. Ends the program when the game is over. */
    static List<String> readLine() {
        try {
            String line = INPUT.readLine();
            if (line == null) System.exit(0);
            if (line.startsWith("error ")) System.err.println(line);
            return Arrays.asList(line.split(" "));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    public static void main(String[] args) {
        while (true) {
            Map<String, List<String>> turn = readUntil("go");
            if (random == null) random = new Random(Long.parseLong(turn.get("seed").get(0)));
            String move = choose(turn);
            // Notes go to System.err. System.out is for moves and questions alone.
            System.err.println("I play " + move);
            say(move);
        }
    }
}
