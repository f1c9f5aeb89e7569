package dev.parlor.web.pupil;

import dev.parlor.api.Text;
import dev.parlor.api.data.Block;
import dev.parlor.core.games.OfferedGames;
import dev.parlor.core.play.Pace;
import dev.parlor.core.players.Players;
import dev.parlor.core.players.Pupil;
import dev.parlor.school.marks.CorrectionStore;
import dev.parlor.school.marks.Corrections;
import dev.parlor.school.paper.Paper;
import dev.parlor.school.sets.QuestionSet;
import dev.parlor.school.sitting.Papers;
import dev.parlor.school.work.Homework;
import dev.parlor.web.http.Limits;
import dev.parlor.web.http.Refusal;
import dev.parlor.web.http.Request;
import dev.parlor.web.view.Page;
import dev.parlor.web.view.Way;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** What a pupil's teacher has given them: assignments, and sets to practise. */
public record WorkPages(
        Players players,
        Limits limits,
        Homework homework,
        Papers papers,
        Corrections corrections,
        OfferedGames offered) {
    /**
     * An assignment as a pupil sees it, with their answers and its questions if it is a test whose marks are released.
     *
     * @param length of a test, in questions and time
     */
    public record JobPage(
            String title,
            Homework.Job job,
            Optional<Text> length,
            List<CorrectionStore.Answer> answers,
            List<Paper.Item> items)
            implements Page.Titled {
        /** Returns the pictures that an answer's question had. A try under 1.1 may have had other questions. */
        public List<Block.Image> pictures(CorrectionStore.Answer answer) {
            return items.stream()
                    .skip(answer.number())
                    .limit(1)
                    .filter(item -> item.entry().orElseThrow().shown().equals(answer.question()))
                    .flatMap(item -> item.panel().all(Block.Image.class))
                    .toList();
        }
    }

    /** The ways in which a pupil can play a set. */
    public record PractisePage(String title, QuestionSet set, List<Way> ways) implements Page.Titled {}

    @Inject
    public WorkPages {}

    public void job(Request request) {
        Pupil pupil = request.pupil();
        Homework.Job job = homework.find(pupil, request.id("id")).orElseThrow(() -> new Refusal(404, "web.work.gone"));

        Optional<Paper> paper = papers.of(job.assignment().id());
        request.show(new JobPage(
                job.assignment().title(),
                job,
                paper.map(own -> own.inWords(new Pace(players.particulars(pupil).extraTime(), false))),
                corrections.written(corrections.handedBack(pupil, job), request.reader()),
                paper.filter(any -> job.isHandedBack()).map(Paper::counted).orElse(List.of())));
    }

    public void play(Request request) {
        Pupil pupil = request.pupil();
        limits.matchesByPupil.spend(pupil.id());
        long id = request.id("id");
        Optional<Homework.Job> test =
                homework.find(pupil, id).filter(job -> job.assignment().isTest());
        if (test.isPresent()) {
            homework.sit(pupil, test.get(), request.reader());
            request.redirect("/test/" + id);
            return;
        }
        OptionalLong match = homework.play(pupil, id, request.reader());
        request.redirect(match.isPresent() ? "/match/" + match.getAsLong() : "/work/" + id);
    }

    public void set(Request request) {
        QuestionSet set = given(request);
        request.show(new PractisePage(set.title(), set, ways(set)));
    }

    public void practise(Request request) {
        Pupil pupil = request.pupil();
        limits.matchesByPupil.spend(pupil.id());
        QuestionSet set = given(request);
        Way way = ways(set).stream()
                .filter(each -> each.path().equals(request.path("game") + "/" + request.path("mode")))
                .findFirst()
                .orElseThrow(Refusal::notFound);
        request.redirect("/match/" + homework.practise(pupil, set, way.game(), way.mode(), request.reader()));
    }

    private List<Way> ways(QuestionSet set) {
        return Way.forSet(offered.all(), set).stream()
                .filter(way -> way.mode().isSolo())
                .toList();
    }

    private QuestionSet given(Request request) {
        return request.find(id -> homework.sets(request.pupil()).stream()
                .filter(set -> set.id() == id)
                .findFirst());
    }
}
