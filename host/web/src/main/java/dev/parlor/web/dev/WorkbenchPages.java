package dev.parlor.web.dev;

import com.google.common.collect.Maps;
import dev.parlor.api.InputException;
import dev.parlor.core.dev.Workbench;
import dev.parlor.core.play.SaveStore;
import dev.parlor.core.view.SeatView;
import dev.parlor.core.view.Turn;
import dev.parlor.engine.load.ModeInfo;
import dev.parlor.engine.match.Event;
import dev.parlor.engine.match.OptionValue;
import dev.parlor.engine.match.Setup;
import dev.parlor.engine.text.WholeNumbers;
import dev.parlor.web.http.Forms;
import dev.parlor.web.http.Pictures;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.web.http.Sent;
import dev.parlor.web.http.Site;
import dev.parlor.web.view.EndingPage;
import dev.parlor.web.view.MatchPage;
import dev.parlor.web.view.OptionsPage;
import dev.parlor.web.view.Page;
import dev.parlor.wording.Language;
import jakarta.inject.Inject;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;

/** An author's page, and the seats that it frames. */
public record WorkbenchPages(Site site, Workbench bench) {
    /** An author's game, with every seat side by side. */
    public record WorkbenchPage(Workbench.State state) implements Page {
        @Override
        public String title(Language reader) {
            return state.game().map(installed -> installed.title(reader)).orElse(reader.words("web.dev.title"));
        }

        @Override
        public boolean hasHeader() {
            return false;
        }

        public Optional<OptionsPage> options() {
            return state.game()
                    .map(game -> OptionsPage.of(
                            game,
                            game.mode(state.trial().mode()),
                            true,
                            state.trial().choices()));
        }
    }

    @Inject
    public WorkbenchPages {}

    public void show(Request request) {
        request.show(new WorkbenchPage(bench.state(request.reader())));
    }

    public void act(Request request) throws IOException {
        Language reader = request.reader();
        Workbench.State state = bench.state(reader);
        ModeInfo mode =
                state.game().orElseThrow(Refusal::notFound).mode(state.trial().mode());
        if (request.has("back")) {
            bench.back();
        } else {
            SaveStore.Choices sent = Forms.choices(request, mode);
            Map<String, OptionValue> given = Forms.inRoot(mode, sent.options(), reader);
            // An option that is left at its default follows the source when that changes.
            Map<String, OptionValue> changed = Map.copyOf(Maps.filterEntries(
                    given,
                    option -> !mode.option(option.getKey())
                            .defaultText()
                            .equals(Optional.of(option.getValue().text()))));
            String chosen = request.field("mode");
            int seats = (int) WholeNumbers.parse(request.field("seats"), 1, Integer.MAX_VALUE, reader);
            long seed = request.has("reseed")
                    ? Setup.freshSeed()
                    : WholeNumbers.parse(request.field("seed"), Long.MIN_VALUE, Long.MAX_VALUE, reader);
            SaveStore.Choices choices =
                    chosen.equals(mode.id()) ? new SaveStore.Choices(changed, sent.scoring()) : SaveStore.Choices.NONE;
            bench.choose(new Workbench.Trial(chosen, seats, seed, choices));
        }
        request.redirect("/");
    }

    public void seat(Request request) {
        show(request, view(request), "");
    }

    public void reply(Request request) {
        try {
            show(request, bench.play(number(request), Sent.command(request)), "");
        } catch (InputException refusal) {
            show(request, view(request), request.reader().words(refusal));
        }
    }

    public void picture(Request request) {
        Pictures.send(request, view(request));
    }

    private Optional<SeatView> view(Request request) {
        return bench.play(number(request), (match, seat) -> {});
    }

    private void show(Request request, Optional<SeatView> found, String refusal) {
        SeatView view = found.orElseThrow(() -> new Refusal(404, "web.dev.noMatch"));
        String path = "/seat/" + request.path("seat");
        request.show(
                view.turn() instanceof Turn.Over over
                        ? new EndingPage(
                                view,
                                path,
                                over.ending(),
                                Optional.empty(),
                                site.address(),
                                Optional.empty(),
                                Optional.empty(),
                                Optional.empty())
                        : MatchPage.of(view, path, refusal, "", request.reader()));
    }

    private static int number(Request request) {
        return request.path("seat").equals("stage")
                ? Event.STAGE
                : (int) Math.min(request.id("seat"), Integer.MAX_VALUE);
    }
}
