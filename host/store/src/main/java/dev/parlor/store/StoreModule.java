package dev.parlor.store;

import com.google.inject.AbstractModule;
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

/** Binds the core's stores to one database. */
public final class StoreModule extends AbstractModule {
    private final Database database;

    public StoreModule(Database database) {
        this.database = database;
    }

    @Override
    protected void configure() {
        bind(Transactions.class).toInstance(database);
        bind(StoreHealth.class).toInstance(database.health());
        bind(PlayerStore.class).toInstance(new SqlPlayers(database));
        bind(DeviceStore.class).toInstance(new SqlDevices(database));
        bind(SaveStore.class).toInstance(new SqlSaves(database));
        bind(StoreCopies.class).toInstance(new SqlCopies(database));
        bind(ErasureStore.class).toInstance(new SqlErasures(database));
        bind(HiddenGames.class).toInstance(new SqlHiddenGames(database));
        bind(History.class).toInstance(new SqlHistory(database));
        bind(ProgressStore.class).toInstance(new SqlProgress(database));
        bind(ScoreStore.class).toInstance(new SqlScores(database));
        bind(RewardStore.class).toInstance(new SqlRewards(database));
        bind(RoomStore.class).toInstance(new SqlRooms(database));
        bind(ClassStore.class).toInstance(new SqlClasses(database));
        bind(PassStore.class).toInstance(new SqlPasses(database));
        bind(StaffStore.class).toInstance(new SqlStaff(database));
        bind(Trail.Store.class).toInstance(new SqlTrail(database));
        bind(Dossiers.Store.class).toInstance(new SqlDossiers(database));
        bind(SetStore.class).toInstance(new SqlSets(database));
        bind(AssignmentStore.class).toInstance(new SqlAssignments(database));
        bind(SittingStore.class).toInstance(new SqlSittings(database));
        bind(TimeStore.class).toInstance(new SqlTime(database));
        bind(RecordingStore.class).toInstance(new SqlRecordings(database));
        bind(MarkStore.class).toInstance(new SqlMarks(database));
        bind(CorrectionStore.class).toInstance(new SqlCorrections(database));
    }
}
