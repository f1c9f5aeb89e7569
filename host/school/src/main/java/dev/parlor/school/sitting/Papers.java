package dev.parlor.school.sitting;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.parlor.api.Option;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.storage.Transactions;
import dev.parlor.engine.load.OptionInfo;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.runtime.PreparedMode;
import dev.parlor.engine.skill.Recall;
import dev.parlor.school.paper.DryRun;
import dev.parlor.school.paper.Paper;
import dev.parlor.wording.BadInput;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Draws the paper of a test, and keeps it. */
@Singleton
public final class Papers {
    /** The name of the flag by which a mode can be made a test of its own. */
    public static final String TEST_FLAG = "test";

    private static final int KEPT_IN_MEMORY = 50;

    private final SittingStore store;
    private final GameCatalog games;
    private final Transactions transactions;
    /** By the id of the test, which is never used twice. */
    private final Cache<Long, Paper> read =
            CacheBuilder.newBuilder().maximumSize(KEPT_IN_MEMORY).softValues().build();

    @Inject
    Papers(SittingStore store, GameCatalog games, Transactions transactions) {
        this.transactions = transactions;
        this.store = store;
        this.games = games;
    }

    /** Draws a mode's questions with its flag for being a test, and without any that shows what is dictated. */
    public DryRun draw(PreparedMode chosen, long seed, Language language) {
        Map<String, OptionValue> options = new HashMap<>(chosen.options());
        for (OptionInfo option : chosen.mode().options()) {
            if (isTestFlag(option) || option.traits().contains(Option.Trait.WITHOUT_VOICE)) {
                options.put(option.name(), OptionValue.text("" + isTestFlag(option)));
            }
        }
        PreparedMode prepared = games.prepare(chosen.game(), chosen.mode().id(), options);
        return DryRun.of(prepared, seed, Recall.NONE, language, Paper.MOST_ITEMS);
    }

    public static boolean isTestFlag(OptionInfo option) {
        return option.name().equals(TEST_FLAG) && option.kind() == Option.Kind.FLAG;
    }

    public void keep(long test, Paper paper) {
        store.putPaper(test, paper);
    }

    /** Changes a paper in a transaction, so that each reply is marked either before that or by the new one. */
    void change(long test, UnaryOperator<Paper> change) {
        try {
            transactions.write(() -> {
                Paper changed = change.apply(of(test).orElseThrow(() -> new BadInput("paper.noSuchQuestion")))
                        .withoutSpellings();
                keep(test, changed);
                read.put(test, changed);
            });
        } catch (RuntimeException undone) {
            read.invalidate(test);
            throw undone;
        }
    }

    /** Returns a test's paper, which one of Parlor 1.1 lacks until it is next open. */
    public Optional<Paper> of(long test) {
        // No lock is held while it is read, since a transaction may need it meanwhile.
        Optional<Paper> paper = Optional.ofNullable(read.getIfPresent(test)).or(() -> store.paper(test));
        paper.ifPresent(found -> read.asMap().putIfAbsent(test, found));
        return paper;
    }
}
