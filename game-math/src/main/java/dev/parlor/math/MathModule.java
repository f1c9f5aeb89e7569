package dev.parlor.math;

import com.google.inject.AbstractModule;

final class MathModule extends AbstractModule {
    @Override
    protected void configure() {
        bind(ProblemGenerator.class).to(FactorPairs.class);
    }
}
