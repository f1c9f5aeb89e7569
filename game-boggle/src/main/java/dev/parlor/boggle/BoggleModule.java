package dev.parlor.boggle;

import com.google.inject.AbstractModule;

final class BoggleModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(ClassicBoggle.BoardSource.class).toInstance(BoggleBoard::fill);
    }
}
