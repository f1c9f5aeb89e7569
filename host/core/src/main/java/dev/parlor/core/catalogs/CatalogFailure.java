package dev.parlor.core.catalogs;

import dev.parlor.api.Text;
import dev.parlor.wording.Failure;
import dev.parlor.wording.GameWording;
import dev.parlor.wording.Wording;
import java.net.URI;
import org.jspecify.annotations.Nullable;

/** A catalog, or a file of one, could not be had as it should be. Nothing has changed. */
public final class CatalogFailure extends Failure {
    private static final long serialVersionUID = 1;

    CatalogFailure(Text text, @Nullable Throwable cause) {
        super(text, GameWording.NONE, cause);
    }

    /** Returns it with the address that it is about. */
    CatalogFailure at(URI address) {
        return new CatalogFailure(Wording.text("catalog.failed", Catalogs.name(address), text()), getCause());
    }
}
