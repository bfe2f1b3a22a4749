// A bot for every game of Spieltisch. Try it with:
//
//     npx spieltisch match Bot.java random --game tic-tac-toe --watch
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

import java.io.*;
import java.util.*;

public class Bot {
    static final Random RANDOM = new Random();

    /** turn.get("legal"), turn.get("seat") and so on are the words of those lines. Improve this. */
    static String choose(Map<String, List<String>> turn) {
        List<String> legal = turn.get("legal");
        return legal.get(RANDOM.nextInt(legal.size()));
    }

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        Map<String, List<String>> turn = new HashMap<>();
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            List<String> words = Arrays.asList(line.split(" "));
            turn.put(words.get(0), words.subList(1, words.size()));
            if (words.get(0).equals("go")) {
                String move = choose(turn);
                // Notes go to System.err. System.out is for the move alone.
                System.err.println("I play " + move);
                System.out.println(move);
                // Without flush, the move could wait in a buffer.
                System.out.flush();
                turn.clear();
            }
        }
    }
}
