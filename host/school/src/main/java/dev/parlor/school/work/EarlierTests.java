package dev.parlor.school.work;

import dev.parlor.api.InputException;
import dev.parlor.core.Log;
import dev.parlor.core.games.GameCatalog;
import dev.parlor.core.storage.Transactions;
import dev.parlor.engine.load.GameFailure;
import dev.parlor.engine.load.InstalledGame;
import dev.parlor.school.paper.DryRun;
import dev.parlor.school.paper.Paper;
import dev.parlor.school.sets.Sets;
import dev.parlor.school.sitting.EarlierTries;
import dev.parlor.school.sitting.Papers;
import dev.parlor.school.sitting.Remarking;
import dev.parlor.school.sitting.Sittings;
import dev.parlor.wording.BadInput;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.OptionalLong;

/** The part of migrating a test of Parlor 1.1 that takes its game: drawing its paper, on the seed that its pupils had. */
@Singleton
public record EarlierTests(
        AssignmentStore store,
        Sets sets,
        GameCatalog games,
        Obstacles obstacles,
        Papers papers,
        Sittings sittings,
        EarlierTries tries,
        Remarking remarking,
        Transactions transactions) {
    @Inject
    public EarlierTests {}

    /** Upgrades each that is open. One whose game is gone or broken stays withheld, and is tried again when it is sat. */
    public void upgradeAll() {
        for (Assignment test : store.withoutPaper()) {
            tries.withdraw(test.id());
            try {
                upgrade(test);
            } catch (InputException | GameFailure unplayable) {
                Log.warn("The paper of assignment " + test.id() + " cannot be drawn", unplayable);
            }
        }
    }

    /** A try that was cut short when its test closed makes way for a whole one. */
    void reopen(Assignment test) {
        if (!test.isTest()) {
            return;
        }
        upgrade(test);
        store.work(test).forEach((pupil, work) -> {
            if (work.finished() == 0 && work.open().isEmpty()) {
                sittings.setAside(test.id(), pupil);
            }
        });
    }

    /** A flaw is let pass, since the teacher has set the test already. It does nothing to any other assignment. */
    synchronized void upgrade(Assignment test) {
        if (!test.isTest() || papers.of(test.id()).isPresent()) {
            return;
        }
        InstalledGame game = games.find(test.game()).orElseThrow(() -> new BadInput("room.notInstalled", test.game()));
        // Where an edit had left a test no questions, 1.1 asked those that it was assigned with.
        OptionalLong set = obstacles.inSet(test).isPresent() ? OptionalLong.empty() : test.set();
        DryRun run = papers.draw(
                sets.latest(game, test.mode(), store.options(test), set), test.seed(), store.language(test));
        Paper paper = run.paper().counted().isEmpty() ? run.fair() : run.paper();
        transactions.write(() -> {
            papers.keep(test.id(), paper);
            tries.resume(test.id(), paper);
            if (test.isOpen()) {
                remarking.catchUp(test.id(), paper);
            }
        });
    }
}
