package dev.parlor.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlor.core.storage.StoreFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatabaseTest {
    private final List<StoreFailure.Kind> reported = new ArrayList<>();
    private Path file;
    private Database database;

    @BeforeEach
    void open(@TempDir Path folder) {
        file = folder.resolve("parlor.db");
        database = Database.at(file);
        database.health().onFailure(failure -> reported.add(failure.kind()));
        database.update("CREATE TABLE tally (n UNIQUE)");
        database.update("INSERT INTO tally VALUES (1)");
    }

    @AfterEach
    void close() {
        database.close();
    }

    @Test
    void aWriteGoesThroughWhileAReportIsBeingRead() {
        List<Integer> changed = new ArrayList<>();
        database.each(
                "SELECT n FROM tally",
                row -> row.getInt(1),
                n -> changed.add(CompletableFuture.supplyAsync(() -> database.update("INSERT INTO tally VALUES (2)"))
                        .orTimeout(20, TimeUnit.SECONDS)
                        .join()));

        assertThat(changed).containsExactly(1);
    }

    @Test
    void aReaderDoesNotWaitForATransactionOrSeeIntoIt() {
        List<Long> counts = database.run(() -> {
            database.update("INSERT INTO tally VALUES (2)");
            return List.of(
                    count(),
                    CompletableFuture.supplyAsync(this::count)
                            .orTimeout(20, TimeUnit.SECONDS)
                            .join());
        });

        assertThat(counts).containsExactly(2L, 1L);
    }

    @Test
    void aConflictIsNoTroubleAndAFullDiskIsReportedOnceUntilAWriteSucceeds() {
        fails("INSERT INTO tally VALUES (1)");
        fails("INSERT INTO tally VALUES (1)");
        assertThat(database.health().trouble()).isEmpty();

        database.run(() -> database.number("PRAGMA max_page_count = 1"));
        fails("INSERT INTO tally VALUES (zeroblob(100000))");
        fails("INSERT INTO tally VALUES (zeroblob(100000))");
        database.update("DELETE FROM tally WHERE false");
        assertThat(reported).containsExactly(StoreFailure.Kind.DISK_FULL);
        assertThat(database.health().trouble().orElseThrow()).hasMessageContainingAll("parlor.db", "disk is full");

        database.update("INSERT INTO tally VALUES (2)");
        assertThat(database.health().trouble()).isEmpty();
        fails("INSERT INTO tally VALUES (zeroblob(100000))");
        assertThat(reported).hasSize(2);
    }

    @Test
    void damageThatIsFoundInUseIsNamedAndNothingMoreIsWritten() throws IOException {
        database.emptyLog();
        byte[] bytes = Files.readAllBytes(file);
        Arrays.fill(bytes, bytes.length - 8192, bytes.length, (byte) 'x');
        Files.write(file, bytes);

        assertThatThrownBy(this::count).hasMessageContaining("is damaged");
        fails("INSERT INTO teacher VALUES ('secret')");
        assertThat(reported).containsExactly(StoreFailure.Kind.DAMAGED);
        database.close();
        assertThat(file).hasBinaryContent(bytes);
    }

    private long count() {
        return database.number("SELECT count(*) FROM tally").orElseThrow();
    }

    private void fails(String sql) {
        assertThatThrownBy(() -> database.update(sql)).isInstanceOf(StoreFailure.class);
    }
}
