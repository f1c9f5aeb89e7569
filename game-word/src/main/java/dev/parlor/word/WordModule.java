package dev.parlor.word;

import com.google.inject.AbstractModule;
import jakarta.inject.Singleton;

final class WordModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(ClassicBank.class).in(Singleton.class);
        bind(ClueBank.class).in(Singleton.class);
        bind(QuestionSource.class).in(Singleton.class);
    }
}
