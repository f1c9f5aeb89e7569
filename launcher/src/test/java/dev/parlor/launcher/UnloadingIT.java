package dev.parlor.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlor.engine.load.Catalog;
import dev.parlor.engine.load.LoadedGame;
import dev.parlor.engine.load.Shelf;
import dev.parlor.engine.match.Session;
import dev.parlor.engine.match.Settings;
import dev.parlor.engine.match.Setup;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class UnloadingIT extends Scratch {
    @Test
    void aHundredLoadsAndUnloadsRetainNoClassLoader() throws IOException, InterruptedException {
        String members = "@jakarta.inject.Singleton static class Bank {} @jakarta.inject.Inject Bank bank;";
        Path jar = TestJar.compile(folder, TestJar.source("a", "match.player().ask(Prompt.text(\"?\"));", members))
                .write(games.resolve("a.jar"));
        List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            loaders.add(playOnce(jar));
        }
        for (int i = 0; i < 500 && loaders.stream().anyMatch(loader -> loader.get() != null); i++) {
            System.gc();
            Thread.sleep(20);
        }
        assertThat(loaders).allMatch(loader -> loader.get() == null);
    }

    private WeakReference<ClassLoader> playOnce(Path jar) {
        try (LoadedGame game = Catalog.scan(List.of(jar), new Shelf(parlor.home))
                        .game("a")
                        .load();
                Session session = Session.start(
                        Settings.of(game, game.mode("main"), Map.of()), new Setup(1, true, List.of("A")))) {
            assertThat(session.step().question()).isNotNull();
            return new WeakReference<>(game.loader());
        }
    }
}
