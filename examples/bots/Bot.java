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
// Until then, after(...) tells it what moves would lead to, so it needs no rules of its own.

import java.io.*;
import java.util.*;

public class Bot {
    static final BufferedReader INPUT = new BufferedReader(new InputStreamReader(System.in));
    static Random random;

    /** turn.get("legal"), turn.get("seat") and so on are the words of those lines. Improve this. */
    static String choose(Map<String, List<String>> turn) {
        List<String> legal = turn.get("legal");
        for (String move : legal) {
            if (turn.get("seat").equals(after(move).get("winner"))) return move;
        }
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

    static void say(String line) {
        System.out.println(line);
        // Without flush, the line could wait in a buffer.
        System.out.flush();
    }

    /** Ends the program when the game is over. */
    static Map<String, List<String>> readUntil(String last) {
        Map<String, List<String>> lines = new HashMap<>();
        try {
            while (!lines.containsKey(last)) {
                String line = INPUT.readLine();
                if (line == null) System.exit(0);
                List<String> words = Arrays.asList(line.split(" "));
                lines.put(words.get(0), words.subList(1, words.size()));
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return lines;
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
