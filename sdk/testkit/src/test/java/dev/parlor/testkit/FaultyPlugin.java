package dev.parlor.testkit;

import dev.parlor.api.Answer;
import dev.parlor.api.Attempt;
import dev.parlor.api.Board;
import dev.parlor.api.Game;
import dev.parlor.api.GameInfo;
import dev.parlor.api.GamePlugin;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Player;
import dev.parlor.api.Prompt;
import dev.parlor.api.Question;
import dev.parlor.api.Screen;
import dev.parlor.api.Tile;
import java.time.Duration;
import java.util.List;
import java.util.Locale;

/** A mode for each way to break the contract, and one that keeps it. */
public final class FaultyPlugin implements GamePlugin {
    @Override
    public GameInfo info() {
        return GameInfo.of(
                "faulty",
                "Faulty",
                Mode.of("sound", Sound.class).withSeats(2),
                Mode.of("crash", Crash.class),
                Mode.of("winner", Winner.class),
                Mode.of("dice", OwnDice.class),
                Mode.of("locale", DefaultLocale.class),
                Mode.of("console", Console.class),
                Mode.of("leak", Leak.class).withSeats(2),
                Mode.of("lonely", DefaultLocale.class).withSeats(2),
                Mode.of("blank", Blank.class).withOptions(Blank.SET),
                Mode.of("wide", Wide.class),
                Mode.of("reserved", Sound.class).withOptions(Option.flag("seed", "")));
    }

    /** Reveals both secrets, but only once both are in. */
    static final class Sound implements Game {
        @Override
        public void play(Match match) {
            Prompt prompt = Prompt.text("Secret: ").secretly().until(Duration.ofSeconds(10));
            match.say("Secrets "
                    + match.players().stream()
                            .map(player -> player.ask(prompt).text())
                            .toList());
            match.player().ask(Prompt.text("Bye: "));
        }
    }

    static final class Wide implements Game {
        @Override
        public void play(Match match) {
            match.draw(Screen.empty().withBoard(Board.of(9, 9, cell -> Tile.of("TROMBONE"))));
            match.draw(Screen.empty().withBoard(Board.of(2, 20, cell -> Tile.of("A"))));
        }
    }

    static final class Crash implements Game {
        @Override
        public void play(Match match) {
            match.say(""
                    + 10 / match.player().ask(Prompt.number("Divisor: ", 0, 3)).number());
        }
    }

    static final class Winner implements Game {
        @Override
        public void play(Match match) {
            if (match.player().ask(Question.of("Peru?", Answer.words("Lima"))).isRight()) {
                throw new UnsupportedOperationException();
            }
        }
    }

    static final class OwnDice implements Game {
        @Override
        public void play(Match match) {
            match.say("" + Math.random());
        }
    }

    static final class DefaultLocale implements Game {
        @Override
        public void play(Match match) {
            match.player().say("title".toUpperCase(Locale.getDefault()));
        }
    }

    static final class Console implements Game {
        @Override
        public void play(Match match) {
            System.out.print(" ");
        }
    }

    static final class Blank implements Game {
        static final Option<List<Question>> SET = Option.questions("questions", "");

        @Override
        public void play(Match match) {
            for (Question question : match.option(SET)) {
                String typed = match.player()
                        .ask(Prompt.text(question.text() + " Your answer: "))
                        .text();
                match.player().record(Attempt.of(match.judge(typed, question).isRight()));
            }
        }
    }

    static final class Leak implements Game {
        @Override
        public void play(Match match) {
            for (Player player : match.players()) {
                match.say("Yours is "
                        + player.ask(Prompt.number("Secret: ", 1000, 9999).secretly())
                                .number());
            }
        }
    }
}
