package dev.parlor.web;

import com.google.inject.Binder;
import com.google.inject.Module;
import dev.parlor.core.rooms.Notifier;
import dev.parlor.web.http.Doorman;
import dev.parlor.web.http.Notices;
import dev.parlor.web.teacher.Computer;

/** Binds what the core needs of a server. */
public record WebModule(Computer computer) implements Module {
    @Override
    public void configure(Binder binder) {
        binder.bind(Computer.class).toInstance(computer);
        binder.bind(String.class)
                .annotatedWith(com.google.inject.name.Names.named(Doorman.KEY))
                .toInstance(computer.teacherKey());
        binder.bind(Notifier.class).to(Notices.class);
    }
}
