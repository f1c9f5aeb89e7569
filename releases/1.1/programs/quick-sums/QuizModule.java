package org.example;

import com.google.inject.AbstractModule;

/** Tells Guice what to pass to the game's constructors. */
final class QuizModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(Questions.class).to(Sums.class);
    }
}
