import static dev.parlor.api.Canvas.Ink.*;

import dev.parlor.api.*;
import java.util.*;

/** Read ten clocks. Each place of the long hand is a skill, and those that are due come first. */
public final class Clock implements SimpleGame {
    @Override
    public void play(Match match) {
        Player player = match.player();
        Random random = match.random("times");
        List<String> due = player.dueSkills();
        for (int round = 0; round < 10; round++) {
            int hour = 1 + random.nextInt(12);
            int minute = round < due.size() ? Integer.parseInt(due.get(round)) : 5 * random.nextInt(12);
            String right = time(hour, minute);
            // The usual slips: the next hour, the hands swapped, and "past" for "to".
            Set<String> times = new TreeSet<>(List.of(right, time(hour + 1, minute), time(minute / 5, hour * 5)));
            for (int slip = 0; times.size() < 4; slip++) times.add(time(hour + slip % 2, 60 - minute + slip / 2 * 30));
            String hands = "The short hand is " + (minute == 0 ? "on " : "past ") + hour + ", the long one on ";
            hands += minute == 0 ? "12." : minute / 5 + ".";
            player.progress(round + 1, 10);
            player.draw(Screen.empty().withPicture(clock(hour, minute), hands));
            Reply reply = player.ask(Prompt.choice("What time is it? ", List.copyOf(times)));
            boolean got = reply.text().equals(right);
            Skill skill = Skill.of("" + minute, minute == 0 ? "o'clock" : minute + " minutes past");
            player.record(
                    Attempt.of(got).withQuestion(hands).withExpected(right).withSkill(skill));
            player.say(got ? Tone.RIGHT : Tone.WRONG, got ? "Yes!" : "It is " + right + ".");
        }
    }

    private static String time(int hour, int minute) {
        return String.format(Locale.ROOT, "%d:%02d", (hour + 11) % 12 + 1, minute % 60);
    }

    private static Picture clock(int hour, int minute) {
        Canvas face = new Canvas(200, 200).pen(BLACK, 5).fill(CREAM).circle(100, 100, 92);
        for (int n = 1; n <= 12; n++) face.text(reach(n * 5, 74), reach(n * 5 - 15, 74), 18, "" + n);
        double hours = hour * 5 + minute / 12.0;
        face.pen(BLUE, 4).line(100, 100, reach(minute, 62), reach(minute - 15, 62));
        face.pen(RED, 8).line(100, 100, reach(hours, 40), reach(hours - 15, 40));
        return face.pen(BLACK, 6).circle(100, 100, 3).picture();
    }

    /** Returns how far right a hand ends. How far down it ends is the same, a quarter of an hour earlier. */
    private static double reach(double minutes, int length) {
        return 100 + length * Math.sin(minutes * Math.PI / 30);
    }
}
