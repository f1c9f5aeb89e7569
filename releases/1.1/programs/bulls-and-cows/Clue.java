package dev.parlor.bulls;

import java.util.List;

/** What a guess tells about a secret: digits in the right place (bulls), and digits in a wrong one (cows). */
record Clue(String guess, int bulls, int cows) {
    /** Compares two rows of digits of one length. No digit of either counts twice. */
    static Clue of(String guess, String secret) {
        int bulls = 0;
        int shared = 0;
        StringBuilder unmatched = new StringBuilder(secret);
        for (int place = 0; place < guess.length(); place++) {
            if (guess.charAt(place) == secret.charAt(place)) {
                bulls++;
            }
            int match = unmatched.indexOf(guess.substring(place, place + 1));
            if (match >= 0) {
                unmatched.deleteCharAt(match);
                shared++;
            }
        }
        return new Clue(guess, bulls, shared - bulls);
    }

    boolean isRight() {
        return bulls == guess.length();
    }

    String inWords() {
        return bulls + (bulls == 1 ? " bull, " : " bulls, ") + cows + (cows == 1 ? " cow" : " cows");
    }

    List<String> row() {
        return List.of(guess, String.valueOf(bulls), String.valueOf(cows));
    }
}
