package dev.parlor.boggle;

import com.google.inject.AbstractModule;
import dev.parlor.boggle.words.Definitions;
import dev.parlor.boggle.words.Vocabulary;
import jakarta.inject.Singleton;

final class BoggleModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(ClassicBoggle.BoardSource.class).toInstance(BoggleBoard::fill);
        bind(Vocabulary.class).in(Singleton.class);
        bind(Definitions.class).in(Singleton.class);
        bind(Dealer.class).in(Singleton.class);
    }
}
