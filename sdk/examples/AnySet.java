import dev.parlor.api.GameInfo;
import dev.parlor.api.Match;
import dev.parlor.api.Mode;
import dev.parlor.api.Option;
import dev.parlor.api.Question;
import dev.parlor.api.SimpleGame;
import java.util.List;

/** A quiz on any set: words to spell, choices or pictures. Try {@code --pack list.csv}. */
public final class AnySet implements SimpleGame {
    private static final Option<List<Question>> PACK = Option.questions("pack", "The questions to ask");

    @Override
    public GameInfo info() {
        return GameInfo.of("any-set", "Any set", Mode.of("quiz", AnySet.class).withOptions(PACK));
    }

    @Override
    public void play(Match match) {
        match.player().deck(match.option(PACK)).limit(10).forEach(match.player()::ask);
    }
}
