package dev.parlor.store;

import dev.parlor.core.storage.StoreFailure;
import dev.parlor.wording.Wording;
import java.nio.file.Path;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;

/** Gives each way in which a store's file fails its kind and its words. */
record Failures(Path file) {
    StoreFailure of(SQLException cause) {
        return switch (SQLiteErrorCode.getErrorCode(cause.getErrorCode() & 0xFF)) {
            case SQLITE_CORRUPT, SQLITE_NOTADB -> damaged(cause);
            case SQLITE_CONSTRAINT ->
                new StoreFailure(StoreFailure.Kind.CHANGED_ELSEWHERE, Wording.text("store.changed", file), cause);
            case SQLITE_FULL, SQLITE_IOERR ->
                new StoreFailure(StoreFailure.Kind.DISK_FULL, Wording.text("store.full", file), cause);
            case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM -> unwritable(cause);
            case SQLITE_BUSY -> new StoreFailure(StoreFailure.Kind.BUSY, Wording.text("store.busy", file), cause);
            default ->
                new StoreFailure(StoreFailure.Kind.OTHER, Wording.text("store.other", file, cause.getMessage()), cause);
        };
    }

    StoreFailure damaged(@Nullable Throwable cause) {
        return new StoreFailure(StoreFailure.Kind.DAMAGED, Wording.text("store.damaged", file), cause);
    }

    StoreFailure lost() {
        return new StoreFailure(StoreFailure.Kind.DAMAGED, Wording.text("store.lost", file), null);
    }

    StoreFailure unwritable(Exception cause) {
        return new StoreFailure(StoreFailure.Kind.UNWRITABLE, Wording.text("store.unwritable", file), cause);
    }

    StoreFailure newer(long format) {
        return new StoreFailure(
                StoreFailure.Kind.NEWER, Wording.text("store.newer", file, format, Migrations.LATEST), null);
    }
}
