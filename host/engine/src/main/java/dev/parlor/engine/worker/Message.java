package dev.parlor.engine.worker;

import dev.parlor.api.Attempt;
import dev.parlor.api.InputException;
import dev.parlor.api.Text;
import dev.parlor.api.data.Panel;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.Journal;
import dev.parlor.engine.match.Move;
import dev.parlor.engine.match.OptionRefusal;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.Result;
import dev.parlor.engine.match.ScoringChoice;
import dev.parlor.engine.match.Step;
import dev.parlor.engine.match.Warning;
import dev.parlor.engine.skill.Recall;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.GameWording;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that passes between a host and a worker. Each call has one result with its number, and calls may overlap. */
interface Message {

    record Request(int number, Call call) {}

    /**
     * A result. Number 0 is the worker's pulse, which answers nothing.
     *
     * @param spent whether a game's thread is stuck there, which only a new worker cures
     */
    record Response(int number, Returned returned, boolean spent) {}

    sealed interface Call {}

    sealed interface Returned {}

    record ListGames() implements Call {}

    record Games(List<InstalledGame> games) implements Returned {}

    record CheckWiring(String game) implements Call {}

    record Done() implements Returned {}

    /** Has options parsed and kept under a key. */
    record Prepare(long key, String game, String mode, Map<String, OptionValue> options) implements Call {}

    /** The options that are files are left out, since the host has them, and the questions read from them are added. */
    record Prepared(
            String mode,
            Map<String, OptionValue> texts,
            Map<String, OptionValue> asRead,
            List<Warning> warnings,
            List<Panel> previews,
            List<String> letters)
            implements Returned {}

    /** The result of a call with a key that the worker no longer has. */
    record Forgotten() implements Returned {}

    record Price(long key, ScoringChoice scoring, List<Attempt> attempts) implements Call {}

    record Points(List<Integer> each) implements Returned {}

    /** Plays a journal, which may have no move yet, and keeps the match under a number. */
    record Open(long key, long match, Journal journal, boolean withEvents) implements Call {}

    /** Makes a move. If it is repeated from another playing, one that does not fit is no error. */
    record Play(long match, Move move, boolean repeated) implements Call {}

    record Close(long match) implements Call {}

    record Closed() implements Returned {}

    /**
     * Where a match stands after a call.
     *
     * @param moves those that the call added to the journal
     * @param events all that led there, if they were asked for
     * @param result null after a failure
     */
    record State(
            Step step,
            List<Move> moves,
            List<Event> events,
            boolean usedUndo,
            Set<Recall.Part> asked,
            @Nullable Result result)
            implements Returned {}

    /** An {@link InputException}, with the field and the form's words of an {@link OptionRefusal}. */
    record Refused(Text text, @Nullable String field, Text forForm) implements Returned {
        static Refused of(InputException refusal) {
            return refusal instanceof OptionRefusal option
                    ? new Refused(option.text(), option.field(), option.forForm())
                    : new Refused(refusal.text(), null, refusal.text());
        }

        InputException exception(GameWording wording) {
            return field == null ? new BadInput(text, wording) : new OptionRefusal(text, field, forForm, wording);
        }
    }

    record Changed(Text how) implements Returned {}

    record Failed(GameFailure failure) implements Returned {}
}
