package dev.parlor.launcher.store;

import java.nio.file.Path;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;

/** The store cannot be used. The message names the file and says what to do. */
public final class StoreException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final boolean lasting;

    public StoreException(String message, Throwable cause) {
        this(message, false, cause);
    }

    StoreException(String message, boolean lasting, @Nullable Throwable cause) {
        super(message, cause);
        this.lasting = lasting;
    }

    static StoreException damaged(Path file, @Nullable Throwable cause) {
        return new StoreException(
                file
                        + " is damaged (corrupt), or is not a Parlor database, and is left as it is. Restore a backup, or move it away to start afresh.",
                true,
                cause);
    }

    static StoreException of(Path file, SQLException cause) {
        return switch (SQLiteErrorCode.getErrorCode(cause.getErrorCode() & 0xFF)) {
            case SQLITE_CORRUPT, SQLITE_NOTADB -> damaged(file, cause);
            case SQLITE_CONSTRAINT ->
                new StoreException(
                        "Another launcher has changed this match or its player in " + file + ".", false, cause);
            case SQLITE_FULL, SQLITE_IOERR ->
                new StoreException(file + " cannot be written: the disk is full or failing.", false, cause);
            case SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_PERM -> unwritable(file, cause);
            case SQLITE_BUSY -> new StoreException(file + " is held by another program; close it.", false, cause);
            default ->
                new StoreException(
                        file + " cannot be used (" + cause.getMessage()
                                + "). Check that its disk has room, or set PARLOR_HOME.",
                        false,
                        cause);
        };
    }

    static StoreException unwritable(Path file, Exception cause) {
        return new StoreException(
                file + " cannot be written: check its folder's permissions, or set PARLOR_HOME.", false, cause);
    }

    /** Returns whether the file must not be touched again. */
    boolean isLasting() {
        return lasting;
    }
}
