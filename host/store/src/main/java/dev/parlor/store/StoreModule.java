package dev.parlor.store;

import com.google.inject.AbstractModule;
import com.google.inject.Provider;
import com.google.inject.Scopes;
import dev.parlor.core.backup.ErasureStore;
import dev.parlor.core.backup.StoreCopies;
import dev.parlor.core.games.HiddenGames;
import dev.parlor.core.history.History;
import dev.parlor.core.play.SaveStore;
import dev.parlor.core.players.DeviceStore;
import dev.parlor.core.players.PlayerStore;
import dev.parlor.core.progress.ProgressStore;
import dev.parlor.core.rewards.RewardStore;
import dev.parlor.core.rooms.RoomStore;
import dev.parlor.core.scores.ScoreStore;
import dev.parlor.core.speech.RecordingStore;
import dev.parlor.core.storage.StoreHealth;
import dev.parlor.core.storage.TimeStore;
import dev.parlor.core.storage.Transactions;
import dev.parlor.school.classes.ClassStore;
import dev.parlor.school.classes.Dossiers;
import dev.parlor.school.marks.CorrectionStore;
import dev.parlor.school.marks.MarkStore;
import dev.parlor.school.passes.PassStore;
import dev.parlor.school.sets.SetStore;
import dev.parlor.school.sitting.SittingStore;
import dev.parlor.school.staff.StaffStore;
import dev.parlor.school.staff.Trail;
import dev.parlor.school.work.AssignmentStore;
import java.util.function.Function;

/** Binds the core's stores to one database. */
public final class StoreModule extends AbstractModule {
    private final Database database;

    public StoreModule(Database database) {
        this.database = database;
    }

    @Override
    protected void configure() {
        store(Transactions.class, itself -> itself);
        store(StoreHealth.class, Database::health);
        store(PlayerStore.class, SqlPlayers::new);
        store(DeviceStore.class, SqlDevices::new);
        store(SaveStore.class, SqlSaves::new);
        store(StoreCopies.class, SqlCopies::new);
        store(ErasureStore.class, SqlErasures::new);
        store(HiddenGames.class, SqlHiddenGames::new);
        store(History.class, SqlHistory::new);
        store(ProgressStore.class, SqlProgress::new);
        store(ScoreStore.class, SqlScores::new);
        store(RewardStore.class, SqlRewards::new);
        store(RoomStore.class, SqlRooms::new);
        store(ClassStore.class, SqlClasses::new);
        store(PassStore.class, SqlPasses::new);
        store(StaffStore.class, SqlStaff::new);
        store(Trail.Store.class, SqlTrail::new);
        store(Dossiers.Store.class, SqlDossiers::new);
        store(SetStore.class, SqlSets::new);
        store(AssignmentStore.class, SqlAssignments::new);
        store(SittingStore.class, SqlSittings::new);
        store(TimeStore.class, SqlTime::new);
        store(RecordingStore.class, SqlRecordings::new);
        store(MarkStore.class, SqlMarks::new);
        store(CorrectionStore.class, SqlCorrections::new);
    }

    /** Guice would search an instance for members to inject, and so load the classes of every store at each start. */
    private <T> void store(Class<T> type, Function<Database, T> maker) {
        Provider<T> provider = () -> maker.apply(database);
        bind(type).toProvider(provider).in(Scopes.SINGLETON);
    }
}
